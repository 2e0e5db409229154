import { posix } from 'node:path'
import { touchDataset } from '../../catalog/datasets/save-dataset.ts'
import { editing } from '../../catalog/editing.ts'
import { cancelJobs } from '../../catalog/jobs/queue-job.ts'
import { addVersion, changeReading } from '../../catalog/resources/save-resource.ts'
import { writingCatalog } from '../../catalog/writing.ts'
import type { Database } from '../../storage/database.ts'
import { isTableFormat } from '../../tables/read-tables.ts'
import { mergeOverrides } from '../import/overrides.ts'
import { readingIdOf } from '../readers.ts'
import type { JobContext, JobFunction } from './job.ts'

const resourceWithFile = (db: Database, id: string) =>
  db
    .selectFrom('resources')
    .leftJoin('versions', (join) =>
      join.onRef('versions.resourceId', '=', 'resources.id').onRef('versions.number', '=', 'resources.currentVersion'),
    )
    .where('resources.id', '=', id)
    .select(['datasetId', 'path', 'overrides', 'number', 'sha256', 'versions.format', 'readingId'])
    .executeTakeFirst()

/** Reads and indexes a stored file as its resource says. Nothing answers from the reading yet. */
async function read(
  { readers, report }: JobContext,
  { path, overrides }: { path: string; overrides: string },
  { sha256, format }: { sha256: string; format: string },
): Promise<{ readingId: string; notes: string[] }> {
  const fileName = posix.basename(path)
  const file = {
    sha256,
    format,
    fileName,
    overrides: mergeOverrides({}, isTableFormat(format) ? JSON.parse(overrides) : {}),
  }
  await report({ stage: 'reading', done: 0, total: 2 })
  const notes = await readers.read(file)
  await report({ stage: 'indexing', done: 1, total: 2 })
  await readers.index(readingIdOf(file))
  return { readingId: readingIdOf(file), notes }
}

export const makeVersion: JobFunction<'version'> = ({ resourceId, ...file }, context) =>
  writingCatalog(context, async () => {
    const resource = await resourceWithFile(context.db, resourceId)
    if (!resource) return undefined
    const { readingId, notes } = await read(context, resource, file)
    const same = resource.sha256 === file.sha256 ? resource.number : null
    const now = context.now()
    await editing(context, async (db) => {
      const job = await db
        .selectFrom('jobs')
        .select(['number', 'version'])
        .where('id', '=', context.jobId)
        .executeTakeFirstOrThrow()
      // Another run got this far: one that was killed just after, or one that took over while this was cut off.
      if (job.version !== null) return
      if (same === null || resource.readingId !== readingId) await touchDataset(db, resource.datasetId, now)
      if (same !== null && resource.readingId !== readingId)
        await changeReading(db, { resourceId, number: same, format: file.format, readingId })
      const version = same ?? (await addVersion(db, { ...file, resourceId, readingId, createdAt: now.toISOString() }))
      await db.updateTable('jobs').set({ version }).where('id', '=', context.jobId).execute()
      // Trying an earlier upload again would put an older file on top of this one.
      await cancelJobs({ ...context, db }, 'A later file took its place.', (eb) =>
        eb.and({ resourceId, kind: 'version' }).and('number', '<', job.number),
      )
    })
    return [...(same === null ? [] : [`The same bytes as version ${same}.`]), ...notes].join(' ') || undefined
  })

export const readAgain: JobFunction<'reread'> = ({ resourceId, format: asked }, context) =>
  writingCatalog(context, async () => {
    const resource = await resourceWithFile(context.db, resourceId)
    if (!resource?.number || !resource.sha256 || resource.format === null) return undefined
    const { number, sha256 } = resource
    const format = asked ?? resource.format
    const { readingId, notes } = await read(context, resource, { sha256, format })
    if (readingId !== resource.readingId) {
      await editing(context, async (db) => {
        await touchDataset(db, resource.datasetId, context.now())
        await changeReading(db, { resourceId, number, format, readingId })
      })
    }
    return notes.join(' ') || undefined
  })
