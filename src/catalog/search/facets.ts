import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely'
import type { Facets } from '../../../generated/types.ts'
import { normalize } from '../../text/normalize.ts'
import { slugOf } from '../../text/slug.ts'
import { formatName } from '../resources/summary.ts'

export type Facet = keyof Facets

export interface FacetDefinition {
  /** Selects a dataset's ID as `owner`, and a value that it has as `key`, `name` and `title`. */
  values: RawBuilder<unknown>
  keyOf(asked: string): string
  /** For values that are stored in another form than they are shown in. */
  shown?(stored: string): string
}

export const FACETS: Record<Facet, FacetDefinition> = {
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

/** A condition on `datasets`. It is never null, so it can be negated. */
export function has(facet: Facet, value: string): Expression<SqlBool> {
  const { values, keyOf } = FACETS[facet]
  return sql`exists (select 1 from (${values}) as facet where owner = datasets.id and key = ${keyOf(value)})`
}
