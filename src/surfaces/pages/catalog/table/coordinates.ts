import type { ColumnProfile } from '../../../../../generated/types.ts'
import { normalize } from '../../../../text/normalize.ts'

const LATITUDE = /緯度|北緯|위도|(?<![a-z])lat(itude)?(?![a-z])/
const LONGITUDE = /経度|東経|경도|(?<![a-z])(lon|lng|long$|longitude)(?![a-z])/
/** A column of whole degrees, minutes or seconds is only part of a coordinate. */
const HAS_FRACTIONS = /^(DOUBLE|FLOAT|DECIMAL)/

/** The columns that place a table's rows on a map, if it has them. */
export function coordinatesOf(columns: ColumnProfile[]): { latitude: string; longitude: string } | undefined {
  const numbers = columns.filter(({ type, role }) => HAS_FRACTIONS.test(type) || role === 'number written as text')
  const [latitude, longitude] = [LATITUDE, LONGITUDE].map(
    (pattern) => numbers.find(({ name }) => pattern.test(normalize(name)))?.name,
  )
  return latitude && longitude && latitude !== longitude ? { latitude, longitude } : undefined
}
