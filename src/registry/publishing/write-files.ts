import { appendFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { BuildingRecord } from '../../../generated/types.ts'
import type { Database } from '../../storage/database.ts'
import { allBuildings, allUnplaced } from '../index.ts'
import { convertRows } from './convert.ts'
import { BUILDINGS, LINKS, type PublishedTable, recordOf, SOURCES, type SourceRow, VENUES } from './tables.ts'

/** One table, in the files `NAME.FORMAT`. */
export interface WrittenTable {
  name: string
  description: string
  formats: string[]
}

const TABLES: PublishedTable<never>[] = [BUILDINGS, VENUES, LINKS, SOURCES]

/** `properties` is JSON already, since the tables need it too. */
function featureOf({ id, geometry, location }: BuildingRecord, properties: string): string {
  const shape = geometry ?? (location && { type: 'Point', coordinates: [location.longitude, location.latitude] })
  return `{"type":"Feature","id":"${id}","properties":${properties},"geometry":${JSON.stringify(shape)}}`
}

/** Writes the registry into a folder, a batch of buildings at a time. */
export async function writeFiles(db: Database, sources: SourceRow[], folder: string): Promise<WrittenTable[]> {
  const linesOf = <Row>(table: PublishedTable<Row>, rows: Row[]): string[] =>
    rows.map((row) => `${JSON.stringify(recordOf(table, row))}\n`)
  const add = (table: PublishedTable<never>, lines: string[]): Promise<void> =>
    appendFile(join(folder, `${table.name}.jsonl`), lines.join(''))
  const geojson = join(folder, `${BUILDINGS.name}.geojson`)
  // The file travels alone, so it carries the credit that its sources ask for.
  const attribution = [...new Set(sources.map(({ description }) => description.attribution))].join('; ')

  for (const table of TABLES) await add(table, [])
  await add(SOURCES, linesOf(SOURCES, sources))
  await writeFile(geojson, `{"type":"FeatureCollection","attribution":${JSON.stringify(attribution)},"features":[\n`)
  let separator = ''
  for await (const buildings of allBuildings(db)) {
    if (buildings.length === 0) continue
    const lines = linesOf(BUILDINGS, buildings)
    const features = buildings.map((building, index) => featureOf(building, lines[index]?.trimEnd() ?? ''))
    const links = buildings.flatMap(({ id, sources }) => sources.map((source) => ({ id, source })))
    const venues = buildings.flatMap(({ id, venues }) =>
      venues.map((venue) => ({ venue, buildingId: id, candidateIds: [] })),
    )
    await Promise.all([
      add(BUILDINGS, lines),
      add(LINKS, linesOf(LINKS, links)),
      add(VENUES, linesOf(VENUES, venues)),
      appendFile(geojson, separator + features.join(',\n')),
    ])
    separator = ',\n'
  }
  await appendFile(geojson, '\n]}\n')
  for await (const unplaced of allUnplaced(db)) {
    const rows = unplaced.map((venue) => ({
      venue,
      buildingId: null,
      candidateIds: venue.candidates.map(({ id }) => id),
    }))
    await add(VENUES, linesOf(VENUES, rows))
  }

  for (const table of TABLES) await convertRows(folder, table)
  return TABLES.map((table) => ({
    name: table.name,
    description: table.description,
    formats: table === BUILDINGS ? ['csv', 'parquet', 'geojson'] : ['csv', 'parquet'],
  }))
}
