import type { Client } from '../../../generated/client.ts'
import type { Dataset, ResourceDetails } from '../../../generated/types.ts'
import { freeName } from '../../text/slug.ts'
import { type PlacedFile, placeAtHome } from '../import/identify.ts'
import { missingOutcome } from '../import/missing.ts'
import type { ImportRequest, Outcome } from '../import/request.ts'
import { causeOf, type Home, type Scan, scanPaths } from '../import/scan.ts'
import { findBatch, type RemoteBatch, settleDataset } from './place-dataset.ts'
import { type FileOutcome, publishFile } from './publish-file.ts'

const DELETED: FileOutcome = {
  resourceId: null,
  status: 'unchanged',
  message: 'It is deleted on the site, and stays so until it is reinstated.',
}

const failure = (error: unknown): FileOutcome => ({ resourceId: null, status: 'failed', message: causeOf(error) })

async function findBatches(client: Client, scan: Scan, request: ImportRequest): Promise<RemoteBatch[]> {
  const groups = new Map<string, { home: Home; files: PlacedFile[] }>()
  for (const file of scan.files) {
    const key = request.dataset ?? file.home.origin
    const group = groups.get(key) ?? { home: file.home, files: [] }
    if (file.home.isFolder && !group.home.isFolder) group.home = file.home
    group.files.push(placeAtHome(file))
    groups.set(key, group)
  }
  const batches: RemoteBatch[] = []
  for (const { home, files } of groups.values()) batches.push(await findBatch(client, home, files, request))
  // `prices.csv` and `prices.xlsx` would both be `prices`.
  const names = new Set(batches.flatMap(({ existing, name }) => (existing ? name : [])))
  for (const batch of batches.filter(({ existing }) => !existing)) {
    batch.name = await freeName(batch.name, (name) => names.has(name))
    names.add(batch.name)
  }
  return batches
}

/** Sends one dataset's files, and returns the resources that no file stands for any more. */
async function publishEach(
  client: Client,
  batch: RemoteBatch,
  dataset: Dataset | undefined,
  request: ImportRequest,
  report: (file: PlacedFile, publish: () => Promise<FileOutcome>) => Promise<void>,
): Promise<ResourceDetails[]> {
  const { files, name } = batch
  const held: ResourceDetails[] = []
  for (const { id } of dataset?.resources ?? []) held.push(await client.describeResource({ id }))
  const deleted = dataset ? (await client.listDeleted({ nameOrId: name })).items : []
  const paths = new Set(files.map(({ path }) => path))
  // One that was moved on the site is still the file at its former path, as long as there is one.
  const moved = held.filter(({ movedFrom }) => paths.has(movedFrom ?? ''))
  const known = new Map(
    held.filter((resource) => !moved.includes(resource)).map((resource) => [resource.path, resource]),
  )
  const gone = new Set([...known.values()].filter(({ path, version, url }) => !paths.has(path) && version && !url))
  for (const resource of moved) known.set(resource.movedFrom ?? '', resource)
  const sent = new Set<string>()
  for (const file of files) {
    await report(file, async () => {
      if (sent.has(file.path)) throw new Error(`Another file of this import is ${file.path} too.`)
      sent.add(file.path)
      if (deleted.some(({ path, version }) => path === file.path && version === null)) return DELETED
      const resource = known.get(file.path) ?? [...gone].find(({ sha256 }) => sha256 === file.sha256)
      if (resource) gone.delete(resource)
      return publishFile(client, batch, file, resource, request)
    })
  }
  return [...gone]
}

/** Puts a package's files in its order, and publishes a draft that an import made once it has its first good file. */
async function finishDataset(
  client: Client,
  { described, name, isOwn, existing }: RemoteBatch,
  before: Dataset,
  hasFailed: boolean,
) {
  const { resources } = await client.getDataset({ nameOrId: name })
  const order = [...(described?.files.keys() ?? [])].flatMap(
    (path) => resources.find((each) => each.path === path)?.id ?? [],
  )
  if (order.length > 1) await client.orderResources({ nameOrId: name, resources: order })
  if (described && !hasFailed) await client.updateDataset({ nameOrId: name, packageHash: described.hash })
  const hasFile = (list: Dataset['resources']): boolean => list.some(({ version }) => version !== null)
  if (before.draft && (isOwn || !existing) && !hasFile(before.resources) && hasFile(resources))
    await client.updateDataset({ nameOrId: name, draft: false })
}

/** Does what `importFiles` does, to a site that is reached through its API. */
export async function publishFiles(client: Client, request: ImportRequest): Promise<void> {
  const { dryRun, prune, onProgress, onOutcome = (_outcome: Outcome) => {} } = request
  await client.getViewer()
  const scan = await scanPaths(request.paths, { whole: request.dataset !== undefined })
  for (const { shown, message } of scan.failures)
    onOutcome({ path: shown, dataset: null, resourceId: null, status: 'failed', message })
  const batches = await findBatches(client, scan, request)
  const amongPrivate = batches.some(({ existing }) => typeof existing === 'object' && existing.private)

  let done = 0
  for (const batch of batches) {
    const { name, home, files, existing } = batch
    let hasFailed = false
    const report = async (file: PlacedFile, publish: () => Promise<FileOutcome>): Promise<void> => {
      onProgress?.({ done: done++, total: scan.files.length, path: file.shown })
      const outcome = await publish().catch(failure)
      hasFailed ||= outcome.status === 'failed'
      onOutcome({ path: file.shown, dataset: name, ...outcome })
    }
    const reportAll = async (outcome: FileOutcome): Promise<void> => {
      for (const file of files) await report(file, async () => outcome)
    }
    if (existing === 'deleted') {
      await reportAll(DELETED)
      continue
    }
    const dataset = dryRun
      ? existing
      : await settleDataset(client, batch, request, amongPrivate).catch((error) => reportAll(failure(error)))
    if (!dataset && !dryRun) continue

    const gone = await publishEach(client, batch, dataset ?? undefined, request, report)
    // What could not be read is not missing.
    for (const { id, path } of scan.failures.length === 0 && (home.isFolder || prune) ? gone : []) {
      if (prune && !dryRun) await client.deleteResource({ id })
      onOutcome(missingOutcome({ path, dataset: name, resourceId: id }, prune))
    }
    if (dataset && !dryRun) await finishDataset(client, batch, dataset, hasFailed)
  }
}
