import { join } from 'node:path'
import type { DatasetChanges } from '../../catalog/datasets/save-dataset.ts'
import { addVersion, saveResource } from '../../catalog/resources/save-resource.ts'
import { discardUnusedFiles } from '../../catalog/writing.ts'
import type { Stores } from '../../context/context.ts'
import { listSources } from '../../registry/index.ts'
import type { SourceRow } from '../../registry/publishing/tables.ts'
import { writeFiles } from '../../registry/publishing/write-files.ts'
import { type Fingerprint, fingerprint } from '../../storage/blobs.ts'
import type { Database } from '../../storage/database.ts'
import { type Readers, readingIdOf } from '../readers.ts'
import { findOwnDataset, licenseOf, saveOwnDataset } from './own-dataset.ts'

const DATASET = 'building-registry'

interface StoredFile extends Fingerprint {
  path: string
  format: string
  description: string
  readingId: string
}

/** OpenStreetMap's licence passes to any database made from it. Otherwise one licence holds only if all share it. */
function termsOf(sources: SourceRow[]): Pick<DatasetChanges, 'license' | 'credits'> {
  const descriptions = sources.map(({ description }) => description)
  const [first] = descriptions
  const shared =
    descriptions.find(({ licence }) => licence?.startsWith('ODbL')) ??
    (descriptions.every(({ licence }) => licence === first?.licence) ? first : undefined)
  const credits = new Map(descriptions.map(({ attribution, url }) => [attribution, { title: attribution, url }]))
  return {
    license: (shared && licenseOf(shared)) ?? {
      id: 'per-source',
      title: "Each source's own: see sources.csv",
      url: null,
    },
    credits: [...credits.values()],
  }
}

async function storeFiles(
  { db, blobs }: Stores,
  readers: Readers,
  sources: SourceRow[],
  folder: string,
): Promise<StoredFile[]> {
  const files: StoredFile[] = []
  for (const { name, description, formats } of await writeFiles(db, sources, folder)) {
    const stored = []
    for (const format of formats) {
      const path = `${name}.${format}`
      const print = await fingerprint(join(folder, path))
      await blobs.adopt('files', print.sha256, join(folder, path))
      stored.push({ ...print, path, format, description })
    }
    // The formats hold the same rows, so one reading, from the one that states its types, serves them all.
    const sha256 = stored.find(({ format }) => format === 'parquet')?.sha256 ?? ''
    const toRead = { sha256, format: 'parquet', fileName: `${name}.parquet`, overrides: {} }
    await readers.read(toRead)
    await readers.index(readingIdOf(toRead))
    files.push(...stored.map((file) => ({ ...file, readingId: readingIdOf(toRead) })))
  }
  return files
}

/** Only the newest version is kept, since an older one may hold a source that has been taken back. Returns their hashes. */
async function replaceFile(
  db: Database,
  datasetId: string,
  file: StoredFile,
  position: number,
  now: Date,
): Promise<string[]> {
  const { path, description, ...content } = file
  const known = await db
    .selectFrom('resources')
    .select('id')
    .where('datasetId', '=', datasetId)
    .where('path', '=', path)
    .executeTakeFirst()
  const resourceId = await saveResource(
    db,
    datasetId,
    { path, name: path, description, position, overrides: {}, origin: null },
    known?.id,
  )
  const versions = await db.selectFrom('versions').selectAll().where('resourceId', '=', resourceId).execute()
  if (versions.some(({ sha256, readingId }) => sha256 === file.sha256 && readingId === file.readingId)) return []
  await db.deleteFrom('versions').where('resourceId', '=', resourceId).execute()
  await addVersion(db, { ...content, resourceId, createdAt: now.toISOString() })
  return versions.map(({ sha256 }) => sha256)
}

/** Brings the registry's dataset up to date, unless it is. Call it while writing the catalog. Returns its name. */
export async function publishTables(stores: Stores, readers: Readers): Promise<string | undefined> {
  const { db, blobs } = stores
  const { generation } = await db.selectFrom('registryState').select('generation').executeTakeFirstOrThrow()
  const description = `One row for each building (建物台帳), joined from the sources in sources.csv, with its venues and its sources' own records. Made from build ${generation} of the registry.`
  const sources = await listSources(db)
  const published = await findOwnDataset(db, DATASET)
  if (published ? published.description === description : sources.length === 0) return published?.name

  const files = await blobs.withScratch((folder) => storeFiles(stores, readers, sources, folder))
  const replaced: string[] = []
  const { name } = await db.transaction().execute(async (transaction) => {
    // A publisher who has retitled it or made it private is not overruled.
    const first = published ? {} : { title: 'Building registry', private: false, tags: ['buildings', '建物'] }
    const dataset = await saveOwnDataset(
      transaction,
      DATASET,
      { ...first, ...termsOf(sources), description },
      stores.now(),
    )
    for (const [position, file] of files.entries()) {
      replaced.push(...(await replaceFile(transaction, dataset.id, file, position, stores.now())))
    }
    return dataset
  })
  await discardUnusedFiles(stores, replaced)
  return name
}
