import { hasOutline, type Layout, type Properties, UnknownKind } from '../feature.ts'
import type { MAPPED_COLUMNS, Mapping } from '../mapping.ts'
import { unknownPublisher } from '../publishers.ts'
import { textOf } from '../values/cells.ts'
import { type Cells, plainHeading } from '../values/columns.ts'
import { startList } from './list-row.ts'
import { townOf } from './towns.ts'

type MappedCells = Cells<(typeof MAPPED_COLUMNS)[number]>

/** The file's own heading for one that the mapping names: width, case, spaces and line breaks may differ. */
function headingFor(role: string, wanted: string, headings: string[]): string {
  const found = headings.includes(wanted)
    ? wanted
    : headings.find((heading) => plainHeading(heading) === plainHeading(wanted))
  if (found) return found
  throw new UnknownKind(
    `The mapping's columns.${role} is "${wanted}", but the file's columns are: ${headings.slice(0, 60).join(', ')}.`,
  )
}

function cellReader(
  { columns = {}, values = {} }: Mapping,
  headings: string[],
): (properties: Properties) => MappedCells {
  const chosen = Object.entries(columns).map(([role, wanted]) => ({
    role: role as keyof MappedCells,
    names: [wanted].flat().map((each) => headingFor(role, each, headings)),
  }))
  const decodings = Object.entries(values).map(([role, codes]) => ({
    role: role as keyof typeof values,
    codes: new Map(Object.entries(codes)),
  }))
  return (properties) => {
    const cells: MappedCells = {}
    for (const { role, names } of chosen) {
      const [only = '', second] = names
      const separator = role === 'address' ? '' : role === 'id' ? '-' : ' '
      cells[role] =
        (second ? names.flatMap((name) => textOf(properties[name]) ?? []).join(separator) : properties[only]) ??
        undefined
    }
    for (const { role, codes } of decodings) cells[role] = codes.get(String(cells[role]).trim()) ?? cells[role]
    return { ...cells, longitude: cells.easting ?? cells.longitude, latitude: cells.northing ?? cells.latitude }
  }
}

/** Any table, Shapefile or GeoJSON, by the columns that a mapping names. */
export const mapped: Layout = (sample) => {
  const { mapping, features, headings, fileName } = sample
  if (!mapping?.columns) return undefined
  const cellsOf = cellReader(mapping, headings)
  const kind = features.some(hasOutline) ? 'building' : undefined
  return {
    description: unknownPublisher(mapping.kind === 'town' ? 'towns' : 'mapped', fileName, mapping.owner),
    start() {
      const readRow = startList({ venueKind: 'facility', kind }, sample)
      return (feature, number) => {
        const cells = cellsOf(feature.properties)
        return mapping.kind === 'town'
          ? townOf({ ...cells, code: cells.municipalityCode }, feature, sample)
          : readRow(cells, feature, number)
      }
    },
  }
}
