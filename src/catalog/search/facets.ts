import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely'
import type { FacetCount, Facets } from '../../../generated/types.ts'
import type { Database } from '../../storage/database.ts'
import { listOf } from '../../storage/lists.ts'
import { normalize } from '../../text/normalize.ts'
import { slugOf } from '../../text/slug.ts'
import { formatName } from '../resources/summary.ts'

export type Facet = keyof Facets

interface Definition {
  /** Selects a dataset's ID as `owner`, and a value that it has as `key`, `name` and `title`. */
  values: RawBuilder<unknown>
  keyOf(asked: string): string
  /** For values that are stored in another form than they are shown in. */
  shown?(stored: string): string
}

const FACETS: Record<Facet, Definition> = {
  organization: {
    values: sql`select d.id as owner, o.name as key, o.name, o.title
      from datasets d join organizations o on o.id = d."organizationId"`,
    keyOf: slugOf,
  },
  group: {
    values: sql`select d."datasetId" as owner, g.name as key, g.name, g.title
      from "datasetGroups" d join "groups" g on g.id = d."groupId" where g.state = 'active'`,
    keyOf: slugOf,
  },
  tag: {
    values: sql`select "datasetId" as owner, "searchKey" as key, name, name as title from "datasetTags"`,
    keyOf: normalize,
  },
  format: {
    // A linked file has only the format that was declared for it.
    values: sql`select owner, key, key as name, key as title from (
        select r."datasetId" as owner, lower(coalesce(v.format, r.format)) as key
        from resources r left join versions v on v."resourceId" = r.id and v.number = r."currentVersion"
        where r.state = 'active' and (v.number is not null or r.url is not null)
      ) as files where key <> ''`,
    keyOf: (format) => format.toLowerCase(),
    shown: formatName,
  },
  license: {
    values: sql`select d.id as owner, d."licenseId" as key, d."licenseId" as name, d."licenseTitle" as title
      from datasets d where d."licenseId" is not null`,
    keyOf: String,
  },
}

export const EVERY_FACET = Object.keys(FACETS) as Facet[]

/** Each is one short read. */
const DATASETS_AT_ONCE = 2000

/** A condition on `datasets`. It is never null, so it can be negated. */
export function has(facet: Facet, value: string): Expression<SqlBool> {
  const { values, keyOf } = FACETS[facet]
  return sql`exists (select 1 from (${values}) as facet where owner = datasets.id and key = ${keyOf(value)})`
}

async function countValues(db: Database, ids: string[], { values, shown = String }: Definition): Promise<FacetCount[]> {
  const counts = new Map<string, FacetCount>()
  for (let start = 0; start < ids.length; start += DATASETS_AT_ONCE) {
    if (start > 0) await nextTurn()
    const grouped = sql<FacetCount & { key: string }>`(
      select key, min(name) as name, min(title) as title, count(distinct owner) as count from (${values}) as facet
      where owner in ${listOf(db, ids.slice(start, start + DATASETS_AT_ONCE))} group by key)`
    for (const { key, name, title, count } of await db.selectFrom(grouped.as('counts')).selectAll().execute()) {
      counts.set(key, { name: shown(name), title: shown(title), count: count + (counts.get(key)?.count ?? 0) })
    }
  }
  return [...counts.values()].sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1))
}

/** The values that some datasets have, most frequent first. A facet that is not asked for has none. */
export async function countFacets(db: Database, ids: string[], asked: Facet[], limit?: number): Promise<Facets> {
  const facets: Facets = { organization: [], group: [], tag: [], format: [], license: [] }
  for (const facet of asked) facets[facet] = (await countValues(db, ids, FACETS[facet])).slice(0, limit)
  return facets
}
