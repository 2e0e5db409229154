import { openAsBlob } from 'node:fs'
import { posix } from 'node:path'
import { type Client, Conflict } from '../../../generated/client.ts'
import type { Job, ResourceDetails } from '../../../generated/types.ts'
import { changesBetween } from '../../catalog/editing.ts'
import type { PlacedFile } from '../import/identify.ts'
import { mergeOverrides } from '../import/overrides.ts'
import type { ImportRequest, Outcome } from '../import/request.ts'

import type { RemoteBatch } from './place-dataset.ts'

export type FileOutcome = Omit<Outcome, 'path' | 'dataset'>

async function ended(client: Client, started: Job): Promise<Job> {
  let job = started
  while (job.status === 'queued' || job.status === 'running') job = await client.getJob({ id: job.id, wait: 15 })
  return job
}

function wantedFields(
  { described }: RemoteBatch,
  file: PlacedFile,
  resource: ResourceDetails | undefined,
  request: ImportRequest,
) {
  const listed = (resource ? described : file.home.package)?.files.get(file.path)
  const kept = resource && !request.resetOverrides ? resource.overrides : {}
  return {
    path: resource?.movedFrom === file.path ? resource.path : file.path,
    name: listed?.name,
    description: listed?.description,
    overrides: mergeOverrides(kept, request.overrides),
  }
}

/** Brings one resource in line with its file, and returns when the site has read it. */
export async function publishFile(
  client: Client,
  batch: RemoteBatch,
  file: PlacedFile,
  known: ResourceDetails | undefined,
  request: ImportRequest,
): Promise<FileOutcome> {
  const nameOrId = batch.name
  const fields = wantedFields(batch, file, known, request)
  const hasBytes = known?.sha256 === file.sha256
  const changes = known && changesBetween<typeof fields>(known, fields)
  const status = !known?.version ? 'added' : hasBytes && !changes?.path && !changes?.overrides ? 'unchanged' : 'updated'
  const renamed = changes?.path && `Renamed from ${known?.path}.`
  if (request.dryRun) return { resourceId: known?.id ?? null, status, message: renamed }

  const resource = !known
    ? await client.createResource({ ...fields, nameOrId })
    : changes
      ? await client.updateResource({ ...fields, id: known.id, imported: renamed ? true : undefined })
      : known
  const resourceId = resource.id
  let job = changes?.overrides ? resource.job : null
  if (!hasBytes) {
    const section = fields.path.split('/').slice(0, -1)
    const upload = { nameOrId, section, fileName: posix.basename(fields.path), repeat: !request.includePurged }
    try {
      job = await client.uploadFile({ ...upload, file: await openAsBlob(file.origin) })
    } catch (error) {
      if (!(error instanceof Conflict)) throw error
      return { resourceId, status: 'unchanged', message: `${error.detail} --include-purged sends them all the same.` }
    }
  }
  job &&= await ended(client, job)
  const message = [renamed, job?.message].filter(Boolean).join(' ') || undefined
  if (!job || job.status === 'done')
    return { resourceId, status, version: job?.version ?? resource.version ?? undefined, message }
  // The next import sends the file again, so the site need not keep it.
  if (job.status === 'failed') await client.cancelJob({ id: job.id })
  return { resourceId, status: 'failed', message }
}
