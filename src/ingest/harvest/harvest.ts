import { resolve } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { editing } from '../../catalog/editing.ts'
import type { Stores } from '../../context/context.ts'
import { isStoreFault } from '../../storage/faults.ts'
import { withLease } from '../../storage/lease.ts'
import type { HarvestSourceTable } from '../../storage/schema/harvest.ts'
import { type Repeating, scheduled } from '../links/repeating.ts'
import { hostAndPort, Web, type WebOptions } from '../links/web.ts'
import { readRecord, type SourceRecord } from './record.ts'
import { dropDataset, type Outcome, type Saving, saveRecord } from './save-record.ts'
import { dumpSource } from './sources/dump.ts'
import { type Held, portalLocation, portalSource } from './sources/portal.ts'
import type { Source } from './sources/source.ts'
import { isUrl } from './values.ts'
import { asHarvester } from './withdrawals.ts'

/** Datasets and resources in one transaction. Other writers get their turn between two. */
const BATCH_ROWS = 500

export interface HarvestRequest extends Repeating {
  /** A URL or a path. */
  source: string
  /** It is remembered for the source. */
  private?: boolean
  /** Whether the harvests of its schedule fetch files. */
  files?: boolean
  full?: boolean
  onOutcome(outcome: Outcome): void
}

const locationOf = (source: string): string => (isUrl(source) ? portalLocation(source) : resolve(source))

async function rememberSource(
  { db, now }: Stores,
  location: string,
  request: HarvestRequest,
): Promise<HarvestSourceTable> {
  const flag = (value?: boolean) => (value === undefined ? undefined : value ? 1 : 0)
  const given = {
    location,
    private: flag(request.private),
    files: flag(request.everyMinutes === undefined ? undefined : request.files === true),
    ...scheduled(request, now()),
  } as const
  return db
    .insertInto('harvestSources')
    .values({ ...given, private: given.private ?? 0, files: given.files ?? 0, fetching: given.fetching ?? '{}' })
    .onConflict((conflict) => conflict.column('location').doUpdateSet(given))
    .returningAll()
    .executeTakeFirstOrThrow()
}

async function openSource(location: string, web: WebOptions, held: Held): Promise<Source> {
  if (!isUrl(location)) return dumpSource(location)
  // The operator has named this host and port, so its metadata is read wherever it is.
  const own = hostAndPort(new URL(location))
  return portalSource(new Web({ ...web, allowHosts: [...web.allowHosts, own] }), location, held)
}

/** Saves records together or, if that fails, each alone, so that a bad one costs only itself. */
async function saveAll(stores: Stores, records: SourceRecord[], saving: Saving): Promise<Outcome[]> {
  await stores.blobs.requireRoom()
  const author = asHarvester(stores)
  const outcomes: Outcome[] = []
  try {
    await editing(author, async (db) => {
      for (const record of records) outcomes.push(await saveRecord({ ...author, db }, record, saving))
    })
    await nextTurn()
    return outcomes
  } catch (error) {
    if (isStoreFault(error)) throw error
    const [only, another] = records
    if (only && !another) return [{ status: 'failed', dataset: only.entry.name, message: (error as Error).message }]
    outcomes.length = 0
    for (const record of records) outcomes.push(...(await saveAll(stores, [record], saving)))
    return outcomes
  }
}

async function follow(stores: Stores, saving: Saving, request: HarvestRequest): Promise<void> {
  const { location } = saving
  const held = await stores.db
    .selectFrom('harvestedDatasets')
    .leftJoin('datasets', 'datasets.id', 'harvestedDatasets.id')
    .select(['harvestedDatasets.id', 'remoteId', 'modifiedAt', 'datasets.name', 'datasets.private'])
    .where('source', '=', location)
    .where('hash', 'is not', null)
    .execute()
  const unseen = new Map(held.map((row) => [row.remoteId, row]))
  const current = held.filter((row) => !saving.full && (row.private || !saving.private))
  const source = await openSource(location, request.web, new Map(current.map((row) => [row.remoteId, row.modifiedAt])))

  let [reported, failed, rows] = [0, 0, 0]
  const batch: SourceRecord[] = []
  const report = (outcome: Outcome): void => {
    reported++
    if (outcome.status === 'failed') failed++
    request.onOutcome(outcome)
  }
  const flush = async (): Promise<void> => {
    rows = 0
    for (const outcome of await saveAll(stores, batch.splice(0), saving)) report(outcome)
  }

  for await (const found of source.found()) {
    request.web.signal?.throwIfAborted()
    if ('unchanged' in found) {
      report({ status: 'unchanged', dataset: unseen.get(found.unchanged)?.name ?? found.unchanged })
      unseen.delete(found.unchanged)
      continue
    }
    try {
      if ('problem' in found) throw new Error(found.problem)
      const record = readRecord(found.dialect, found.record, isUrl(location) ? location : undefined)
      if (unseen.get(record.remoteId)?.id === record.id) unseen.delete(record.remoteId)
      batch.push(record)
      rows += 1 + record.resources.length
    } catch (error) {
      report({ status: 'failed', dataset: found.where, message: (error as Error).message })
    }
    if (rows >= BATCH_ROWS) await flush()
  }
  await flush()
  if (reported === 0) report({ status: 'failed', dataset: location, message: 'It holds no JSON files with datasets.' })

  const dropped = new Set(await source.dropped([...unseen.keys()], failed > 0))
  const author = asHarvester(stores)
  for (const { id } of held.filter(({ remoteId }) => dropped.has(remoteId))) {
    const outcome = await editing(author, (db) => dropDataset({ ...author, db }, id))
    if (outcome) report(outcome)
  }
}

/** Brings the catalog in line with a CKAN portal, a dump of one or a DCAT `data.json`. It copies no files. */
export async function harvest(stores: Stores, request: HarvestRequest): Promise<HarvestSourceTable> {
  const location = locationOf(request.source)
  return withLease(stores.db, 'harvest', async () => {
    const source = await rememberSource(stores, location, request)
    await follow(stores, { location, private: source.private === 1, full: request.full ?? false }, request)
    return source
  })
}
