import { createHash, hash } from 'node:crypto'
import Sqlite from 'better-sqlite3'
import { changeDataset, createDataset } from '../../../src/catalog/datasets/save-dataset.ts'
import { addVersion, saveResource } from '../../../src/catalog/resources/save-resource.ts'
import { addEntry } from '../../../src/catalog/search/entries.ts'
import type { Database } from '../../../src/storage/database.ts'
import { tokenize } from '../../../src/text/tokens.ts'

export interface MadeDataset {
  title: string
  description: string
  files: { name: string; contents: string }[]
}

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

export function makeDatasets(count: number): MadeDataset[] {
  return Array.from({ length: count }, (_, index) => ({
    title: words(`title ${index}`, 4),
    description: words(`description ${index}`, 25),
    files: [1, 2].map((file) => ({
      name: `${words(`name ${index} ${file}`, 2)}.csv`,
      contents: words(`contents ${index} ${file}`, 60),
    })),
  }))
}

/** Writes what an import would, less the files and tables, which search does not read. */
export async function writeCatalog(db: Database, datasets: MadeDataset[]): Promise<void> {
  const now = new Date()
  for (const [index, { title, description, files }] of datasets.entries()) {
    const datasetId = await createDataset(db, `dataset-${index}`, now)
    await changeDataset(db, datasetId, { title, description, private: false }, now)
    for (const [position, { name, contents }] of files.entries()) {
      const id = hash('sha256', contents)
      await db.insertInto('readings').values({ id, tables: '[]', tableCount: 0, indexed: 1 }).execute()
      await addEntry(db, id, 'contents', tokenize(contents).join(' '))
      const details = { path: `${position}/${name}`, name, description: '', overrides: {}, origin: null }
      const resourceId = await saveResource(db, datasetId, details)
      const file = { sha256: id, readingId: id, size: contents.length, format: 'csv', createdAt: now.toISOString() }
      await addVersion(db, { ...file, resourceId })
    }
  }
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
