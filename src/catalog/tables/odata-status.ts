import { createHash } from 'node:crypto'
import type { ColumnProfile, ODataStatus, TableProfile } from '../../../generated/types.ts'
import { kindOf } from '../../tables/sql/kinds.ts'
import type { FoundVersion } from '../resources/find-version.ts'
import type { PickedTable } from './find-table.ts'
import { identifiersOf, rowIdAmong } from './identifiers.ts'

const EXCEL = { rows: 1_048_575, cellLength: 32_767, digits: 15 }
/** A page of rows this long holds only a few hundred of them. */
const LARGE_ROW_LENGTH = 20_000

function whyNoKey({ primaryKey, columns }: TableProfile): string | undefined {
  if (primaryKey.length === 0) return 'the table has no primary key'
  const unfit = columns.find(({ name, type }) => primaryKey.includes(name) && /double|other/.test(kindOf(type)))
  return unfit && `OData allows no key of the type of "${unfit.name}" (${unfit.type})`
}

function hasLongNumbers({ type, min = '', max = '' }: ColumnProfile): boolean {
  const digits = (number: string): number => number.replace(/\D/g, '').replace(/^0+|0+$/g, '').length
  return /integer|decimal/.test(kindOf(type)) && Math.max(digits(min), digits(max)) > EXCEL.digits
}

function cautions({ rowCount, columns }: TableProfile): string[] {
  const longest = columns.reduce((sum, { maxLength = 0 }) => sum + maxLength, 0)
  const longText = columns.find(({ maxLength = 0 }) => maxLength > EXCEL.cellLength)
  const longNumbers = columns.find(hasLongNumbers)
  return [
    longest > LARGE_ROW_LENGTH && `Rows are large (up to ${longest} characters): pages are short and slow to read.`,
    longText && `"${longText.name}" has text longer than the ${EXCEL.cellLength} characters of an Excel cell.`,
    longNumbers && `"${longNumbers.name}" has numbers longer than the ${EXCEL.digits} digits that Excel keeps.`,
    rowCount > EXCEL.rows && 'There are more rows than an Excel sheet holds: filter them, or load the data model.',
  ].filter((caution) => typeof caution === 'string')
}

export function odataStatus(baseUrl: string, found: FoundVersion, { profile, index }: PickedTable): ODataStatus {
  if (found.private) return { served: false, reason: 'The dataset is private, and OData serves only public tables.' }
  const headings = profile.columns.map(({ name }) => name)
  const properties = identifiersOf(headings)
  const addedKeyReason = whyNoKey(profile)
  const ownKey = profile.primaryKey.map((name) => properties[headings.indexOf(name)] ?? name)
  const sheet = index === 0 ? '' : `/tables/${encodeURIComponent(profile.name)}`
  return {
    served: true,
    url: `${baseUrl}/odata/v1/resources/${found.source.resourceId}${sheet}/Rows`,
    properties,
    key: addedKeyReason ? [rowIdAmong(properties)] : ownKey,
    addedKeyReason,
    caution: cautions(profile).join(' ') || undefined,
    revision: createHash('sha256').update(`${found.readingId} ${index}`).digest('hex').slice(0, 12),
  }
}
