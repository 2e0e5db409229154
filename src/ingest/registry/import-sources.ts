import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { LEFT_OUT_AS_PURGED, wasPurged } from '../../catalog/take-back/purged.ts'
import { discardUnusedFiles } from '../../catalog/writing.ts'
import type { Stores } from '../../context/context.ts'
import { areaCode, parseMapping } from '../../registry/sources/index.ts'
import { defined } from '../../registry/sources/values/cells.ts'
import { slugOf } from '../../text/slug.ts'
import type { Outcome } from '../import/request.ts'
import { causeOf } from '../import/scan.ts'
import type { Readers } from '../readers.ts'
import { isServed, listEditions, stageEdition } from './editions.ts'
import { changeRegistry, type Rebuilt } from './follow-catalog.ts'
import { identifySource } from './identify-source.ts'
import { findOwnDataset } from './own-dataset.ts'
import { datasetOf, saveEdition } from './save-edition.ts'
import { findSourceFiles, readJsonFile, type SourceFile, storeSourceFile } from './source-files.ts'

export interface SourcesRequest {
  paths: string[]
  area?: string
  /** Parsed JSON. */
  mapping?: unknown
  /** Makes the one file an edition of the source of this name. */
  source?: string
  publishSources?: boolean
  includePurged?: boolean
  /** Parsed JSON. */
  precedence?: unknown
  onProgress?(step: string): void
}

/** What became of one file, and of its records. */
export interface SourceOutcome extends Outcome {
  source?: string
  kind?: string
  licence?: string | null
  counts?: Rebuilt['sources'][number]
}

async function importSource(
  stores: Stores,
  readers: Readers,
  file: SourceFile,
  request: SourcesRequest,
): Promise<Omit<SourceOutcome, 'path'>> {
  const { db } = stores
  const all = (await listEditions(db)).filter(({ sha256 }) => sha256 !== null)
  const sourceId = request.source ? slugOf(request.source) : await identifySource(all, file, request.area)
  const editions = all.filter((edition) => edition.sourceId === sourceId)
  const [last, current] = [editions.at(-1), editions.findLast(isServed)]
  const dataset = await findOwnDataset(db, datasetOf(sourceId))
  const about = { source: sourceId, dataset: dataset?.name ?? null, resourceId: last?.resourceId ?? null }

  // A withdrawn version bars its own bytes; a withdrawn source bars every edition.
  const barred = editions.find(
    ({ withdrawnAs, sha256 }) => withdrawnAs && (sha256 === file.sha256 || !withdrawnAs.includes('@')),
  )
  if (barred && current?.sha256 !== file.sha256) {
    const message = `It is withdrawn, and stays so. To use it again: daicho reinstate ${barred.withdrawnAs}`
    return { ...about, status: 'unchanged', message }
  }

  const same = [current, last].find((edition) => edition?.sha256 === file.sha256)
  if (!same && !request.includePurged && (await wasPurged(db, file.sha256)))
    return { ...about, status: 'unchanged', message: LEFT_OUT_AS_PURGED }

  const { area = last?.options.area, mapping = last?.options.mapping } = request
  const options = defined({ fileName: same?.options.fileName ?? file.fileName, area, mapping })
  const wasPublic = dataset?.private === 0
  // A new edition may hold columns that the last did not, so it is published only when that is asked for again.
  const isPublic = Boolean(request.publishSources) || (wasPublic && same !== undefined)
  if (same && same === current && isPublic === wasPublic && isDeepStrictEqual(options, same.options)) {
    return { ...about, status: 'unchanged', version: same.version }
  }

  const resource =
    dataset &&
    (await db
      .selectFrom('resources')
      .select(['id', 'lastVersion'])
      .where('datasetId', '=', dataset.id)
      .where('origin', 'is', null)
      .executeTakeFirst())
  const edition = {
    sourceId,
    resourceId: resource?.id ?? randomUUID(),
    version: same?.version ?? (resource?.lastVersion ?? 0) + 1,
    options,
  }
  // The registry reads it first, so that a bad file leaves nothing in the catalog.
  const description = await stageEdition(stores, edition, file.sha256)
  const toSave = { ...edition, file: { ...file, fileName: options.fileName }, description, isNew: !same, isPublic }
  return {
    source: sourceId,
    dataset: await saveEdition(stores, readers, toSave, wasPublic),
    resourceId: edition.resourceId,
    version: edition.version,
    status: current ? 'updated' : 'added',
    kind: description.kind,
    licence: description.licence,
    message:
      wasPublic && !isPublic ? 'Its file is private again; --publish-sources publishes this edition.' : undefined,
  }
}

/** Adds files as sources, and rebuilds once. A file that fails changes nothing, and does not stop the others. */
export async function importSources(
  stores: Stores,
  asked: SourcesRequest,
): Promise<{ outcomes: SourceOutcome[]; rebuilt: Rebuilt }> {
  const request = { ...asked, area: asked.area === undefined ? undefined : areaCode(asked.area) }
  if (request.mapping !== undefined) parseMapping(request.mapping)
  const paths = await findSourceFiles(request.paths)
  if (paths.length === 0) throw new Error(`There are no files in ${request.paths.join(', ')}.`)
  if (request.source && paths.length > 1)
    throw new Error('--source names one file. To make several files one source, zip them.')

  const outcomes: SourceOutcome[] = []
  async function importAll(readers: Readers): Promise<void> {
    for (const { path, mappingPath } of paths) {
      request.onProgress?.(`Reading ${path}`)
      let file: SourceFile | undefined
      try {
        const mapping = request.mapping ?? (await readJsonFile(mappingPath))
        file = await storeSourceFile(stores.blobs, path)
        outcomes.push({ path, ...(await importSource(stores, readers, file, { ...request, mapping })) })
      } catch (error) {
        outcomes.push({ path, dataset: null, resourceId: null, status: 'failed', message: causeOf(error) })
      }
      if (file) await discardUnusedFiles(stores, [file.sha256])
    }
  }
  const rebuilt = await changeRegistry(stores, importAll, {
    precedence: request.precedence,
    onProgress: (done, total) =>
      request.onProgress?.(done < total ? `Joining area ${done + 1} of ${total}` : 'Writing the tables'),
  })
  for (const outcome of outcomes.filter(({ status }) => status !== 'unchanged')) {
    outcome.counts = rebuilt.sources.find(({ sourceId }) => sourceId === outcome.source)
  }
  return { outcomes, rebuilt }
}
