import type { BuildingFields } from '../record.ts'

/** A measured height takes in the roof and its plant, so this is more than a floor's own. */
export const METRES_A_FLOOR = 4

/** What one source saw on a piece of ground, and when. */
export interface Sighting {
  fields: BuildingFields
  date: string | null
}

const statureM = ({ heightM, floorsAbove }: BuildingFields): number | undefined =>
  heightM ?? (floorsAbove && floorsAbove * METRES_A_FLOOR)

/** Whether the first is so much the taller that no rooftop plant or rough count of floors explains it. */
function towersOver(a: BuildingFields, b: BuildingFields): boolean {
  const [tall, low] = [statureM(a), statureM(b)]
  return !!tall && !!low && tall > 2 * low + 15
}

export const differInStature = (a: BuildingFields, b: BuildingFields): boolean => towersOver(a, b) || towersOver(b, a)

/** Whether the first was put up after the second was seen standing. */
export function builtSince({ fields }: Sighting, earlier: Sighting): boolean {
  const stoodIn = earlier.date ? Number.parseInt(earlier.date, 10) : earlier.fields.yearBuilt
  return fields.yearBuilt !== undefined && stoodIn !== undefined && fields.yearBuilt > stoodIn
}

/**
 * Whether a building has taken the ground of another. Without dates, a measured height is the evidence: had the tower
 * stood there, the survey would have measured the tower.
 */
export function replaces(later: Sighting, earlier: Sighting, wasMeasured: boolean): boolean {
  if (builtSince(later, earlier)) return true
  const isOlder = later.date !== null && earlier.date !== null && later.date < earlier.date
  return wasMeasured && !isOlder && towersOver(later.fields, earlier.fields)
}
