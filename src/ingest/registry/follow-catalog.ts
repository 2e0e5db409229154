import { isDeepStrictEqual } from 'node:util'
import { writingCatalog } from '../../catalog/writing.ts'
import type { Stores } from '../../context/context.ts'
import { listSources, type RebuildOptions, type RebuildReport, rebuild, removeSource } from '../../registry/index.ts'
import { eraseRemnants } from '../../storage/erase.ts'
import { callWorkers } from '../jobs/registry-areas.ts'
import { Readers } from '../readers.ts'
import { type Edition, isServed, listEditions, stageEdition } from './editions.ts'
import { publishTables } from './publish-tables.ts'

export interface Rebuilt extends RebuildReport {
  /** The catalog dataset that holds the registry's tables. */
  dataset?: string
}

/** Gives each source its newest edition that the catalog serves, and drops a source that has none. Returns the purged. */
async function settleSources(stores: Stores): Promise<Edition[]> {
  const { db } = stores
  const editions = await listEditions(db)
  const purged = editions.filter(({ sha256 }) => sha256 === null)
  for (const sourceId of new Set(purged.map((edition) => edition.sourceId)))
    await removeSource(db, sourceId, { erase: true })

  const wanted = new Map(editions.filter(isServed).map((edition) => [edition.sourceId, edition]))
  for (const { sourceId, catalog, options } of await listSources(db)) {
    const edition = wanted.get(sourceId)
    if (catalog && !edition) await removeSource(db, sourceId)
    const held = [catalog?.resourceId, catalog?.version, options]
    if (isDeepStrictEqual(held, [edition?.resourceId, edition?.version, edition?.options])) wanted.delete(sourceId)
  }
  for (const edition of wanted.values()) await stageEdition(stores, edition, edition.sha256 ?? '')
  return purged
}

/**
 * Makes a change to the registry's sources, then rebuilds it and publishes its tables. Each step finds its work from
 * what is stored, so the next change finishes one that was cut short.
 */
export async function changeRegistry(
  stores: Stores,
  change: (readers: Readers) => Promise<unknown>,
  options: RebuildOptions = {},
): Promise<Rebuilt> {
  const { db } = stores
  const readers = new Readers(stores)
  const { purged, ...rebuilt } = await writingCatalog(stores, async () => {
    await change(readers)
    const purged = await settleSources(stores)
    const built = await rebuild(db, { ...options, now: stores.now(), onStart: (areas) => callWorkers(stores, areas) })
    return { ...built, purged, dataset: await publishTables(stores, readers) }
  }).finally(() => readers.close())

  for (const { resourceId, version } of purged) {
    await db.deleteFrom('registryFiles').where('resourceId', '=', resourceId).where('version', '=', version).execute()
  }
  if (purged.length > 0) await eraseRemnants(db, ['catalogText'])
  return rebuilt
}

/** Brings the registry in line with the catalog, after something was withdrawn, reinstated or purged there. */
export async function followCatalog(stores: Stores): Promise<void> {
  if ((await listEditions(stores.db)).length > 0) await changeRegistry(stores, async () => {})
}
