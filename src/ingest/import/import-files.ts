import { writingCatalog } from '../../catalog/writing.ts'
import type { Stores } from '../../context/context.ts'
import { Readers } from '../readers.ts'
import { DatasetImport } from './apply.ts'
import { identify } from './identify.ts'
import { Known, type KnownDataset } from './known.ts'
import { findMissing, settleMissing } from './missing.ts'
import { type DatasetPlan, DatasetPlanner } from './plan-dataset.ts'
import { planFiles, type Step } from './plan-files.ts'
import type { ImportRequest, Outcome } from './request.ts'
import { type Scan, scanPaths } from './scan.ts'
import { isInside } from './walk.ts'

/** Decides everything against the catalog as it stands, before anything is changed. */
async function planImport({ db }: Stores, scan: Scan, request: ImportRequest) {
  const known = new Known(db)
  const batches = await identify(known, scan.files, request)
  const planner = new DatasetPlanner(known, request, batches)
  const isRepeat = batches.some((batch) => batch.existing)
  const datasets: { existing?: KnownDataset; plan: DatasetPlan; steps: Step[] }[] = []
  for (const batch of batches) {
    datasets.push({
      existing: batch.existing,
      plan: await planner.plan(batch),
      steps: await planFiles(known, batch, request, isRepeat),
    })
  }
  const accepted = batches.filter((_, index) => !datasets[index]?.plan.refusal)
  const missing = await findMissing(
    known,
    scan,
    accepted,
    datasets.flatMap(({ steps }) => steps),
    request,
  )
  const folders = []
  for (const path of request.dataset === undefined ? scan.folders : [])
    folders.push({ path, ...(await planner.settingsOf(path)) })
  return { datasets, missing, folders }
}

async function runImport(
  stores: Stores,
  scan: Scan,
  request: ImportRequest,
  report: (outcome: Outcome) => void,
): Promise<void> {
  const { datasets, missing, folders } = await planImport(stores, scan, request)
  for (const { path, organization = null, private: isPrivate } of request.dryRun ? [] : folders) {
    const settings = { organization, private: isPrivate ? 1 : 0 } as const
    await stores.db
      .insertInto('importedFolders')
      .values({ path, ...settings })
      .onConflict((conflict) => conflict.column('path').doUpdateSet(settings))
      .execute()
  }

  const readers = new Readers(stores)
  let done = 0
  try {
    for (const { existing, plan, steps } of datasets) {
      const dataset = new DatasetImport(stores, readers, request, plan, existing?.id)
      await dataset.changeSettings()
      let hasFailed = false
      for (const step of steps) {
        request.onProgress?.({ done: done++, total: scan.files.length, path: step.file.shown })
        const outcome = await dataset.take(step)
        hasFailed ||= outcome.status === 'failed'
        report(outcome)
      }
      if (!hasFailed) await dataset.markDescribed()
    }
  } finally {
    await readers.close()
  }
  const touched = new Set(datasets.map(({ existing }) => existing))
  for (const each of missing) (await settleMissing(stores, each, touched.has(each.dataset), request)).forEach(report)
}

/** A share that is not mounted looks like one whose files have all gone, and no later import would bring them back. */
function emptyFolders({ folders, files, failures }: Scan): Scan['failures'] {
  const message = 'It holds no files, so nothing is pruned. To take back its datasets, use: daicho withdraw'
  return folders
    .filter((folder) => ![...files, ...failures].some(({ origin }) => origin === folder || isInside(origin, folder)))
    .map((origin) => ({ origin, shown: origin, message }))
}

/** Brings the catalog in line with some files and folders, and returns when they can be queried and searched. */
export async function importFiles(stores: Stores, request: ImportRequest): Promise<Outcome[]> {
  const outcomes: Outcome[] = []
  const report = (outcome: Outcome): void => {
    outcomes.push(outcome)
    request.onOutcome?.(outcome)
  }
  const scan = await scanPaths(request.paths, { whole: request.dataset !== undefined })
  if (request.prune) scan.failures.push(...emptyFolders(scan))
  for (const { shown, message } of scan.failures)
    report({ path: shown, dataset: null, resourceId: null, status: 'failed', message })
  const run = (): Promise<void> => runImport(stores, scan, request, report)
  await (request.dryRun ? run() : writingCatalog(stores, run))
  return outcomes
}
