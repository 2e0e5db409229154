import { createHash, hash, randomUUID } from 'node:crypto'
import Sqlite from 'better-sqlite3'
import { catalogText, replaceEntries } from '../../../src/catalog/search/entries.ts'
import type { Database } from '../../../src/storage/database.ts'
import type { SearchField } from '../../../src/storage/schema/catalog.ts'
import { tokenize } from '../../../src/text/tokens.ts'

export interface MadeDataset {
  name: string
  updatedAt: string
  title: string
  description: string
  files: { name: string; contents: string }[]
}

const TIME = '2026-01-01T00:00:00.000Z'
const VOCABULARY = 50_000

/** The word of a rank, from 1 for the most used. It has a digit, so that no stemmer changes it. */
export const wordOf = (rank: number): string => `w${rank}x`

/** Words as often as in real text: in inverse proportion to their rank. */
function words(seed: string, count: number): string {
  const draws = createHash('shake256', { outputLength: count * 4 })
    .update(seed)
    .digest()
  const rankAt = (index: number): number => Math.floor(VOCABULARY ** (draws.readUInt32LE(index * 4) / 2 ** 32))
  return Array.from({ length: count }, (_, index) => wordOf(rankAt(index))).join(' ')
}

export function makeDatasets(count: number, first = 0): MadeDataset[] {
  return Array.from({ length: count }, (_, offset) => first + offset).map((index) => ({
    name: `dataset-${index}`,
    updatedAt: new Date(Date.parse(TIME) + index * 1000).toISOString(),
    title: words(`title ${index}`, 4),
    description: words(`description ${index}`, 25),
    files: [1, 2].map((file) => ({
      name: `${words(`name ${index} ${file}`, 2)}.csv`,
      contents: words(`contents ${index} ${file}`, 60),
    })),
  }))
}

const ROW = { state: 'active', revision: 1, extras: '{}' } as const
const DATASET = { ...ROW, credits: '[]', private: 0, draft: 0, createdAt: TIME } as const
const RESOURCE = { ...ROW, description: '', section: '[]', overrides: '{}', currentVersion: 1, lastVersion: 1 } as const
const VERSION = { number: 1, size: 1, format: 'csv', state: 'active', createdAt: TIME, announcedAt: TIME } as const

async function writeBatch(db: Database, made: MadeDataset[]): Promise<void> {
  const datasets = made.map((dataset) => ({ ...dataset, id: randomUUID() }))
  const files = datasets.flatMap(({ id: datasetId, files }) =>
    files.map((file) => ({ ...file, datasetId, id: randomUUID(), sha256: hash('sha256', file.contents) })),
  )
  const rows = {
    datasets: datasets.map(({ files: _files, ...dataset }) => ({ ...DATASET, ...dataset })),
    datasetTags: datasets.flatMap(({ id: datasetId, name }) =>
      [...new Set(words(`tags ${name}`, 3).split(' '))].map((tag) => ({ datasetId, name: tag, searchKey: tag })),
    ),
    readings: files.map(({ sha256: id }) => ({ id, tables: '[]', tableCount: 0, indexed: 1 as const })),
    resources: files.map(({ id, datasetId, name }) => ({ ...RESOURCE, id, datasetId, name, path: id, sortKey: name })),
    versions: files.map(({ id, sha256 }) => ({ ...VERSION, resourceId: id, sha256, readingId: sha256 })),
  }
  for (const table of ['datasets', 'datasetTags', 'readings', 'resources', 'versions'] as const) {
    await db.insertInto(table).values(rows[table]).execute()
  }
  const texts: [ownerId: string, field: SearchField, text: string][] = []
  for (const { id, title, description } of datasets) texts.push([id, 'title', title], [id, 'description', description])
  for (const { id, sha256, name, contents } of files) texts.push([id, 'file', name], [sha256, 'contents', contents])
  const entries = await db
    .insertInto('searchEntries')
    .values(texts.map(([ownerId, field]) => ({ ownerId, field })))
    .returning('id')
    .execute()
  await catalogText(db).add(entries.map(({ id }, at) => ({ id, tokens: tokenize(texts[at]?.[2] ?? '').join(' ') })))
}

/** Writes what an import would, less the files and tables, which search does not read. */
export async function writeCatalog(db: Database, end: number): Promise<void> {
  for (let start = 0; start < end; start += 1000) {
    const datasets = makeDatasets(Math.min(1000, end - start), start)
    await db.transaction().execute((transaction) => writeBatch(transaction, datasets))
  }
}

/** Changes one dataset's words, which a server must then take in. */
export function touchCatalog(db: Database): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const { id } = await transaction
      .updateTable('datasets')
      .set({ homepage: randomUUID() })
      .where('name', '=', 'dataset-0')
      .returning('id')
      .executeTakeFirstOrThrow()
    const [{ title = '', description = '' } = {}] = makeDatasets(1)
    await replaceEntries(transaction, id, [
      ['title', title],
      ['description', description],
    ])
  })
}

/** Each request has other words, of about the same frequency. */
export const QUERIES: Record<string, (index: number) => string> = {
  'a rare word': (index) => wordOf(10_000 + index),
  'a common word': (index) => wordOf(10 + (index % 20)),
  'two common words': (index) => `${wordOf(10 + (index % 20))} ${wordOf(30 + (index % 17))}`,
}

/** The same text, a row a dataset, with the full-text index that Datasette looks for. */
export function writePeerCatalog(path: string, datasets: MadeDataset[]): void {
  const sqlite = new Sqlite(path)
  sqlite.exec(`create table datasets (title, description, files);
    create virtual table datasets_fts using fts5(title, description, files, content="datasets"); begin`)
  const insert = sqlite.prepare('insert into datasets values (?, ?, ?)')
  for (const { title, description, files } of datasets) {
    insert.run(title, description, files.map(({ name, contents }) => `${name} ${contents}`).join(' '))
  }
  sqlite.exec(`insert into datasets_fts (datasets_fts) values ('rebuild'); commit`).close()
}
