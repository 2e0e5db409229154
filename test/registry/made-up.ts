import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { allBuildings, allUnplaced, rebuild, removeSource, stageSource } from '../../src/registry/index.ts'
import { DATABASE_FILE } from '../../src/storage/layout.ts'
import { testSite } from '../support/site.ts'

// Made-up records, placed in metres east and north of a point where four of the build's areas meet.

export const at = (x, y) => [139.76 + x / 90_535, 35.68 + y / 110_950]
export const point = (x, y) => ({ type: 'Point', coordinates: at(x, y) })
export function box(x, y, wide = 10, deep = 10) {
  return {
    type: 'Polygon',
    coordinates: [[at(x, y), at(x + wide, y), at(x + wide, y + deep), at(x, y + deep), at(x, y)]],
  }
}

const record =
  (kind, usual) =>
  (sourceRecordId, geometry, fields = {}, more = {}) => ({
    kind,
    sourceRecordId,
    municipalityCode: '13101',
    geometry,
    fields,
    ...usual,
    ...more,
  })
export const building = record('building')
export const venue = record('venue', { venue: { kind: 'shop' } })
export const site = record('site', { venue: { kind: 'park' } })
export const town = (name, geometry, more = {}) => ({
  kind: 'town',
  sourceRecordId: name,
  municipalityCode: '13101',
  name,
  geometry,
  ...more,
})

export async function collect(batches) {
  const items = []
  for await (const batch of batches) items.push(...batch)
  return items
}

/** A registry in a real site. A source's kind is the start of its name, as in `osm-2024`. */
export async function openRegistry() {
  const { site, app, clock, close, listen, settings } = await testSite()
  const versions = {}
  const stage = (sourceId, items, about = {}) => {
    const kind = sourceId.split('-')[0]
    const credits = { title: sourceId, licence: `${kind} licence`, licenceUrl: null, attribution: `${kind} makers` }
    const description = { kind, format: 'GeoJSON', ...credits, url: null, rank: null, date: null, ...about }
    versions[sourceId] = (versions[sourceId] ?? 0) + 1
    const catalog = { resourceId: `file-of-${sourceId}`, version: versions[sourceId] }
    return stageSource(site.db, { sourceId, description, catalog, importedAt: site.now().toISOString() }, items)
  }
  const request = (path) => app.request(`/japan/api/v1/${path}`)
  const get = async (path) => (await request(path)).json()
  const registry = {
    site,
    db: site.db,
    database: settings.database ?? join(settings.data, DATABASE_FILE),
    clock,
    close,
    listen,
    stage,
    request,
    get,
    rebuild: (options = {}) => rebuild(site.db, { now: site.now(), ...options }),
    /** Loads editions, given as name → records, and rebuilds once. */
    async load(sources, about = {}) {
      for (const [sourceId, items] of Object.entries(sources)) await stage(sourceId, [items], about[sourceId])
      return registry.rebuild()
    },
    async remove(sourceId, options = {}) {
      await removeSource(site.db, sourceId, options)
      return registry.rebuild()
    },
    search: (query) => get(`assets?${new URLSearchParams(query)}`),
    buildings: () => collect(allBuildings(site.db)),
    unplaced: () => collect(allUnplaced(site.db)),
    /** The page of the building that holds a record. */
    async pageOf(sourceRecordId) {
      const holds = ({ sources }) => sources.some((source) => source.sourceRecordId === sourceRecordId)
      return get(`assets/${(await registry.buildings()).find(holds).id}`)
    },
    /** Each building's records, as `a+b`. */
    async groups() {
      const label = ({ sources }) =>
        sources
          .map(({ sourceRecordId }) => sourceRecordId)
          .sort()
          .join('+')
      return (await registry.buildings()).map(label).sort()
    },
  }
  return registry
}

/** A registry for one test. */
export async function registryOf(sources, about = {}) {
  const registry = await openRegistry()
  onTestFinished(registry.close)
  await registry.load(sources, about)
  return registry
}
