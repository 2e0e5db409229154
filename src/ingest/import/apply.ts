import { posix } from 'node:path'
import { changeDataset, createDataset, type DatasetChanges, touchDataset } from '../../catalog/datasets/save-dataset.ts'
import { changesBetween, editing } from '../../catalog/editing.ts'
import {
  addVersion,
  changeReading,
  detailsOf,
  type ResourceDetails,
  saveResource,
} from '../../catalog/resources/save-resource.ts'
import { formatOf } from '../../catalog/resources/summary.ts'
import { discardUnusedFiles } from '../../catalog/writing.ts'
import type { Stores } from '../../context/context.ts'
import type { Database } from '../../storage/database.ts'
import { isTableFormat } from '../../tables/read-tables.ts'
import { type FileToRead, type Readers, readingIdOf } from '../readers.ts'
import { currentVersion, type KnownResource } from './known.ts'
import { mergeOverrides } from './overrides.ts'
import type { DatasetPlan } from './plan-dataset.ts'
import type { Step } from './plan-files.ts'
import type { ImportRequest, Outcome } from './request.ts'
import { causeOf } from './scan.ts'

const formatFor = ({ file, resource }: Step): string => formatOf({ path: file.path, format: resource?.format })

function wantedDetails(step: Step, { overrides, resetOverrides }: ImportRequest): ResourceDetails {
  const { file, resource, described } = step
  const listed = described?.files.get(file.path)
  const hasOwnName = resource && !described && resource.name !== posix.basename(resource.path)
  const kept = resource && !resetOverrides ? JSON.parse(resource.overrides) : {}
  return {
    path: file.path,
    name: listed?.name ?? (hasOwnName ? resource.name : posix.basename(file.path)),
    description: (described ? listed?.description : resource?.description) ?? '',
    position: described ? (listed?.position ?? null) : undefined,
    overrides: isTableFormat(formatFor(step)) ? mergeOverrides(kept, overrides) : {},
    origin: file.origin,
    originSha256: file.sha256,
  }
}

/** An import may be planned hours before it comes to a file, so it writes only what it changes. */
async function saveChanges(db: Database, planned: KnownResource, wanted: ResourceDetails): Promise<string> {
  const row = await db.selectFrom('resources').selectAll().where('id', '=', planned.id).executeTakeFirstOrThrow()
  const changes = Object.entries(changesBetween<ResourceDetails>(detailsOf(planned), wanted) ?? {})
  const fields = Object.fromEntries(changes.map(([field, { to }]) => [field, to]))
  return saveResource(db, row.datasetId, { ...detailsOf(row), ...fields }, row.id)
}

/** Carries out one dataset's plan. A new dataset comes to be with its first good file, so a failure leaves nothing. */
export class DatasetImport {
  readonly #stores: Stores
  readonly #readers: Readers
  readonly #request: ImportRequest
  readonly #plan: DatasetPlan
  #id: string | undefined

  constructor(stores: Stores, readers: Readers, request: ImportRequest, plan: DatasetPlan, id: string | undefined) {
    this.#stores = stores
    this.#readers = readers
    this.#request = request
    this.#plan = plan
    this.#id = id
  }

  /** Comes before any file, so that a dataset which is being made private never serves a new one. */
  changeSettings(): Promise<void> {
    return this.#change(this.#plan.changes)
  }

  /** Comes after every file, so that a descriptor which was applied in part is applied again. */
  async markDescribed(): Promise<void> {
    const { packageHash } = this.#plan
    if (packageHash) await this.#change({ packageHash })
  }

  async #change(changes: DatasetChanges): Promise<void> {
    const id = this.#id
    if (id === undefined || this.#request.dryRun) return
    await editing(this.#stores, (db) => changeDataset(db, id, changes, this.#stores.now()))
  }

  async take(step: Step): Promise<Outcome> {
    const { file, resource, action } = step
    const about = { path: file.shown, dataset: this.#plan.name, resourceId: resource?.id ?? null }
    const refusal = this.#plan.refusal ?? (action === 'refuse' ? step.message : undefined)
    if (refusal) return { ...about, status: 'failed', message: refusal }
    try {
      if (action !== 'leave') return { ...about, ...(await this.#publish(step)) }
      // Its new path is recorded, so that it is still recognised when its bytes change there.
      if (resource && resource.path !== file.path && !this.#request.dryRun) {
        await editing(this.#stores, (db) => saveChanges(db, resource, wantedDetails(step, this.#request)))
      }
      return { ...about, status: 'unchanged', message: step.message }
    } catch (error) {
      await discardUnusedFiles(this.#stores, [file.sha256])
      return { ...about, status: 'failed', message: causeOf(error) }
    }
  }

  async #publish(step: Step): Promise<Pick<Outcome, 'status' | 'message' | 'version'> & { resourceId?: string }> {
    const { file, resource, action } = step
    const details = wantedDetails(step, this.#request)
    const toRead = {
      sha256: file.sha256,
      format: formatFor(step),
      fileName: posix.basename(file.path),
      overrides: details.overrides,
    }
    const current = resource && currentVersion(resource)
    const isRenamed = resource !== undefined && resource.path !== file.path
    const isReadAnew = action === 'keep' && current?.readingId !== readingIdOf(toRead)
    const isChanged = action === 'store' || isRenamed || isReadAnew
    const notes = [
      ...(this.#id === undefined ? this.#plan.notes : []),
      ...(isRenamed ? [`Renamed from ${resource.path}.`] : isReadAnew ? ['The same bytes, read anew.'] : []),
    ]
    const status = !resource ? 'added' : isChanged ? 'updated' : 'unchanged'
    if (this.#request.dryRun) return { status, message: notes.join(' ') || undefined }

    if (action === 'store' && (await this.#stores.blobs.addFile(file.origin)).sha256 !== file.sha256) {
      throw new Error('It changed while it was being imported. Import it again.')
    }
    notes.push(...(await this.#readers.read(toRead)))
    let saved = resource && { datasetId: resource.datasetId, resourceId: resource.id, version: current?.number }
    const isDescribedAnew = resource && changesBetween<ResourceDetails>(detailsOf(resource), details)
    const isRetold = ['name', 'description', 'position'].some((field) => isDescribedAnew?.[field])
    if (!saved || isChanged || isDescribedAnew) {
      saved = await editing(this.#stores, (db) => this.#save(db, step, details, toRead, isChanged || isRetold))
      this.#id = saved.datasetId
    }
    await this.#readers.index(readingIdOf(toRead))
    return { resourceId: saved.resourceId, status, version: saved.version, message: notes.join(' ') || undefined }
  }

  async #save(
    db: Database,
    { file, resource, action }: Step,
    details: ResourceDetails,
    toRead: FileToRead,
    isChanged: boolean,
  ) {
    const now = this.#stores.now()
    const datasetId = this.#id ?? (await createDataset(db, this.#plan.name, now))
    if (this.#id === undefined) await changeDataset(db, datasetId, this.#plan.changes, now)
    if (isChanged) await touchDataset(db, datasetId, now)

    const resourceId = await (resource ? saveChanges(db, resource, details) : saveResource(db, datasetId, details))
    const read = { format: toRead.format, readingId: readingIdOf(toRead) }
    let version = resource?.currentVersion ?? 0
    if (action === 'store') {
      version = await addVersion(db, {
        ...read,
        resourceId,
        sha256: file.sha256,
        size: file.size,
        createdAt: now.toISOString(),
      })
    } else {
      await changeReading(db, { ...read, resourceId, number: version })
    }
    return { datasetId, resourceId, version: version as number | undefined }
  }
}
