import type { Database } from '../../storage/database.ts'
import { prefectures } from '../addresses/index.ts'
import { formatId } from '../identity/ids.ts'
import { areaPath } from '../identity/paths.ts'
import { least } from '../lists.ts'
import type { Lineage } from '../stored-building.ts'
import { findBuilding } from './find-building.ts'
import { type Generation, readRegistry } from './generation.ts'
import { findPlaces } from './get-area.ts'

/** Where a path leads now. If `path` is not the one asked for, the caller redirects. An area has no `id`. */
export interface Destination {
  path: string
  id?: string
}

/** Every prefecture counts from the same number, and a building near a border may have crossed it since. */
async function idAt(
  { db, holds }: Generation,
  path: string,
  prefectureSlug: string,
  digits: string,
): Promise<string | undefined> {
  const ids = prefectures().map(({ code }) => formatId(code, digits))
  const rows = await db
    .selectFrom('registryLedger')
    .select(['id', 'building'])
    .where('id', 'in', ids)
    .where(holds)
    .execute()
  return least(rows, ({ building }) => {
    const { path: last, history }: Lineage = JSON.parse(building)
    if (last === path) return 0
    if (history.some((change) => change.field === 'path' && change.from === path)) return 1
    return last.startsWith(`${areaPath(prefectureSlug)}/`) ? 2 : Number.POSITIVE_INFINITY
  })?.id
}

/** Finds the area or building that a path under /japan names, or once named. */
export function resolvePath(db: Database, path: string): Promise<Destination | undefined> {
  return readRegistry(db, async (generation) => {
    const [, root, ...slugs] = path.split('/')
    if (root !== 'japan' || slugs.length > 4) return undefined
    if (slugs.length < 4) {
      const places = await findPlaces(generation, slugs)
      return places && { path: areaPath(...places.map(({ slug }) => slug)) }
    }
    const digits = /-(\d{8})$/.exec(path)?.[1]
    const id = digits && (await idAt(generation, path, slugs[0] ?? '', digits))
    const found = id ? await findBuilding(generation, id) : undefined
    return found && 'building' in found ? { id: found.id, path: found.building.path } : undefined
  })
}
