import type { Bounds } from '../../storage/schema/registry.ts'
import type { Box, Location } from '../geometry/box.ts'
import type { Member } from '../joining/member.ts'
import { municipalityOf } from '../towns/municipality.ts'

// A build works on one area at a time. An area is a cell of a fixed grid, about 2 km square, so its size is bounded
// however large a city is, and no file need say where it lies. Records without coordinates make one more area for each
// municipality.

const CELL_DEGREES = 0.02
/** An area reads this far past its edge, which is as far as any rule of joining reaches. */
export const MARGIN_M = 250

export const cellAt = ({ longitude, latitude }: Location): string =>
  `${Math.floor(longitude / CELL_DEGREES)},${Math.floor(latitude / CELL_DEGREES)}`

export const offMapArea = (municipalityCode: string | undefined): string => `list ${municipalityCode ?? ''}`
export const isCell = (area: string): boolean => !area.startsWith('list')

export const areaOf = (member: Member): string =>
  member.shape ? cellAt(member.shape) : offMapArea(municipalityOf(member)?.code)

function gridPosition(cell: string): [number, number] {
  const [column = 0, row = 0] = cell.split(',').map(Number)
  return [column, row]
}

export function boxOfCell(cell: string): Box {
  const [column, row] = gridPosition(cell)
  return [column * CELL_DEGREES, row * CELL_DEGREES, (column + 1) * CELL_DEGREES, (row + 1) * CELL_DEGREES]
}

/** An area and the cells that touch it. */
export function neighbourhood(area: string): string[] {
  if (!isCell(area)) return [area]
  const [column, row] = gridPosition(area)
  return [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((up) => `${column + across},${row + up}`))
}

const UNITS = 1e5

export function toBounds(box: Box): Record<keyof Bounds, number>
export function toBounds(box: Box | undefined): Bounds
export function toBounds(box: Box | undefined): Bounds {
  if (!box) return { west: null, south: null, east: null, north: null }
  return {
    west: Math.floor(box[0] * UNITS),
    south: Math.floor(box[1] * UNITS),
    east: Math.ceil(box[2] * UNITS),
    north: Math.ceil(box[3] * UNITS),
  }
}

export function toBox({ west, south, east, north }: Bounds): Box | undefined {
  if (west === null || south === null || east === null || north === null) return undefined
  return [west / UNITS, south / UNITS, east / UNITS, north / UNITS]
}
