import type { FieldEstimate } from '../../../generated/types.ts'
import { METRES_A_FLOOR } from '../joining/succession.ts'
import type { BuildingFields } from '../record.ts'

/** Fills the gaps that can be calculated. An estimate never stands beside a stated value, nor in its place. */
export function estimateSize(fields: BuildingFields, footprintM2: number): FieldEstimate[] {
  const { heightM, floorsBelow = 0 } = fields
  const estimates: FieldEstimate[] = []
  let { floorsAbove } = fields
  if (floorsAbove === undefined && heightM !== undefined) {
    floorsAbove = Math.max(1, Math.round(heightM / METRES_A_FLOOR))
    const inputs = { heightM, metresAFloor: METRES_A_FLOOR }
    estimates.push({ field: 'floorsAbove', value: floorsAbove, method: 'floors-from-height', inputs })
  }
  if (fields.floorAreaM2 === undefined && floorsAbove !== undefined && footprintM2 > 0) {
    const floors = floorsAbove + floorsBelow
    const inputs = { footprintM2, [fields.floorsAbove === undefined ? 'estimatedFloors' : 'floors']: floors }
    const value = Math.round(footprintM2 * floors)
    if (value > 0) estimates.push({ field: 'floorAreaM2', value, method: 'footprint-times-floors', inputs })
  }
  return estimates
}
