import { isAbsolute, sep } from 'node:path'
import { setState } from '../../catalog/take-back/withdraw.ts'
import type { Stores } from '../../context/context.ts'
import type { Batch } from './identify.ts'
import type { Known, KnownDataset, KnownResource } from './known.ts'
import type { Step } from './plan-files.ts'
import type { ImportRequest, Outcome } from './request.ts'
import type { Scan } from './scan.ts'
import { isInside } from './walk.ts'

export interface Missing {
  dataset: KnownDataset
  resources: KnownResource[]
}

const served = ({ resources }: KnownDataset): KnownResource[] => resources.filter(({ state }) => state === 'active')

/** The resources that the imported folders had and no longer have. What could not be read is not missing. */
export async function findMissing(
  known: Known,
  scan: Scan,
  batches: Batch[],
  steps: Step[],
  request: ImportRequest,
): Promise<Missing[]> {
  const present = new Set(steps.map((step) => step.resource))
  const scanned = new Set(scan.files.map((file) => file.origin))
  const complete = new Set(
    batches.filter(({ home }) => home?.isFolder || (request.dataset && request.prune)).map((batch) => batch.existing),
  )
  const datasets = new Set(complete)
  if (request.dataset === undefined) {
    for (const folder of scan.folders)
      for (const dataset of await known.datasetsWithFilesUnder(folder + sep)) datasets.add(dataset)
  }

  const isMissing = (dataset: KnownDataset, resource: KnownResource): boolean => {
    const { origin } = resource
    // One that was uploaded or linked was never in a folder here.
    if (origin === null || !isAbsolute(origin)) return false
    if (
      present.has(resource) ||
      scan.failures.some((failure) => failure.origin === origin || isInside(origin, failure.origin))
    )
      return false
    return complete.has(dataset) || (!scanned.has(origin) && scan.folders.some((folder) => isInside(origin, folder)))
  }
  return [...datasets]
    .filter((dataset): dataset is KnownDataset => dataset?.state === 'active')
    .map((dataset) => ({ dataset, resources: served(dataset).filter((resource) => isMissing(dataset, resource)) }))
    .filter(({ resources }) => resources.length > 0)
}

export const missingOutcome = (file: Pick<Outcome, 'path' | 'dataset' | 'resourceId'>, prune = false): Outcome => ({
  ...file,
  status: prune ? 'updated' : 'unchanged',
  message: prune
    ? 'The file is missing, so it is withdrawn.'
    : 'The file is missing, and still served; --prune withdraws it.',
  missing: true,
})

/** Reports missing files, and under `prune` withdraws them. A dataset that has no file left is withdrawn whole. */
export async function settleMissing(
  stores: Stores,
  { dataset, resources }: Missing,
  hasFiles: boolean,
  { prune, dryRun }: ImportRequest,
): Promise<Outcome[]> {
  if (prune && !dryRun) {
    const isEmptied = !hasFiles && resources.length === served(dataset).length
    const targets = isEmptied ? [undefined] : resources.map((resource) => resource.id)
    for (const resourceId of targets) await setState(stores, { datasetId: dataset.id, resourceId }, 'withdrawn')
  }
  return resources.map(({ id, origin, path }) =>
    missingOutcome({ path: origin ?? path, dataset: dataset.name, resourceId: id }, prune),
  )
}
