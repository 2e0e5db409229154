import { extname } from 'node:path'
import { addVersion, saveResource } from '../../catalog/resources/save-resource.ts'
import type { Stores } from '../../context/context.ts'
import type { SourceDescription } from '../../registry/record.ts'
import { parseMapping } from '../../registry/sources/index.ts'
import type { Database } from '../../storage/database.ts'
import { isTableFormat } from '../../tables/read-tables.ts'
import { mergeOverrides } from '../import/overrides.ts'
import { type FileToRead, type Readers, readingIdOf } from '../readers.ts'
import type { Edition } from './editions.ts'
import { licenseOf, saveOwnDataset } from './own-dataset.ts'
import type { SourceFile } from './source-files.ts'

export interface EditionToSave extends Pick<Edition, 'sourceId' | 'resourceId' | 'version' | 'options'> {
  file: SourceFile
  description: SourceDescription
  /** Whether the catalog lacks this version. */
  isNew: boolean
  isPublic: boolean
}

export const datasetOf = (sourceId: string): string => `source-${sourceId}`

const formatOf = (fileName: string): string => extname(fileName).slice(1).toLowerCase()

/** A list can be queried in the catalog. A map file is costly to turn into a table, so only a published one is. */
async function readForCatalog(
  readers: Readers,
  { file, options, description, isPublic }: EditionToSave,
): Promise<FileToRead> {
  const { encoding, headerRows } = parseMapping(options.mapping ?? {})
  const opaque = { sha256: file.sha256, fileName: file.fileName, format: '', overrides: {} }
  const table = { ...opaque, format: formatOf(file.fileName), overrides: mergeOverrides({}, { encoding, headerRows }) }
  const isTable = isTableFormat(table.format) && (isPublic || description.format === 'table')
  // The registry has read it, so a file that makes no table is still worth keeping.
  if (
    isTable &&
    (await readers.read(table).then(
      () => true,
      () => false,
    ))
  )
    return table
  await readers.read(opaque)
  return opaque
}

/** Publishing one edition must not publish the ones before it, which were imported as private. */
async function withdrawEarlier(db: Database, { resourceId, version }: EditionToSave): Promise<void> {
  await db
    .updateTable('versions')
    .set({ state: 'withdrawn' })
    .where('resourceId', '=', resourceId)
    .where('number', '<', version)
    .execute()
}

/** Records an edition in the catalog: a dataset for the source, with one resource. Returns the dataset's name. */
export async function saveEdition(
  { db, now }: Stores,
  readers: Readers,
  edition: EditionToSave,
  wasPublic: boolean,
): Promise<string> {
  const { sourceId, resourceId, version, file, description, isPublic } = edition
  const read = await readForCatalog(readers, edition)
  const readingId = readingIdOf(read)
  const changes = {
    title: `${description.title}: ${sourceId}`,
    description: `The source ${sourceId} of the building registry, as it was imported.`,
    private: !isPublic,
    license: licenseOf(description),
    homepage: description.url ?? undefined,
    credits: [{ title: description.attribution, url: description.url }],
  }
  const dataset = await db.transaction().execute(async (transaction) => {
    const { id, name } = await saveOwnDataset(transaction, datasetOf(sourceId), changes, now())
    // No origin, so that `daicho import` of the same file makes a dataset of its own.
    const details = {
      path: file.fileName,
      name: file.fileName,
      description: '',
      overrides: read.overrides,
      origin: null,
    }
    await saveResource(transaction, id, details, resourceId)
    if (edition.isNew) {
      const { sha256, size } = file
      await addVersion(transaction, {
        resourceId,
        sha256,
        size,
        format: formatOf(file.fileName),
        readingId,
        createdAt: now().toISOString(),
      })
    }
    await transaction
      .updateTable('versions')
      .set({ readingId })
      .where('resourceId', '=', resourceId)
      .where('number', '=', version)
      .execute()
    if (isPublic && !wasPublic) await withdrawEarlier(transaction, edition)

    const row = { sourceId, origin: file.origin, options: JSON.stringify(edition.options), removed: 0 } as const
    await transaction
      .insertInto('registryFiles')
      .values({ resourceId, version, ...row })
      .onConflict((conflict) => conflict.columns(['resourceId', 'version']).doUpdateSet(row))
      .execute()
    return name
  })
  await readers.index(readingId)
  return dataset
}
