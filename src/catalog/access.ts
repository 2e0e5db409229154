import { type Expression, expressionBuilder, type SqlBool } from 'kysely'
import { organizationsOf, type Viewer } from '../context/viewer.ts'
import type { Database } from '../storage/database.ts'
import type { Role } from '../storage/schema/catalog.ts'
import type { Tables } from '../storage/schema/index.ts'

/** Lists and searches hold published datasets alone. A look-up by name or ID also gives editors their drafts. */
export type Reach = 'published' | 'drafts too'

const eb = expressionBuilder<Tables, 'datasets' | 'resources'>()

/** The datasets in which the viewer has this role or a higher one, whatever their state. */
export function heldBy(viewer: Viewer, least: Role): Expression<SqlBool> {
  if (viewer.sysadmin) return eb.and([])
  const ids = organizationsOf(viewer, least)
  return ids.length > 0 ? eb('datasets.organizationId', 'in', ids) : eb.or([])
}

/** The one rule of who sees a dataset. Every query that serves anything of a dataset has it in its `where`. */
export function visibleTo(viewer: Viewer, reach: Reach = 'published'): Expression<SqlBool> {
  const published = eb('datasets.draft', '=', 0)
  return eb.and([
    eb('datasets.state', '=', 'active'),
    reach === 'published' ? published : eb.or([published, heldBy(viewer, 'editor')]),
    eb.or([eb('datasets.private', '=', 0), heldBy(viewer, 'member')]),
  ])
}

export function visibleDatasets(db: Database, viewer: Viewer, reach?: Reach) {
  return db.selectFrom('datasets').where(visibleTo(viewer, reach))
}

/** Every version that the viewer may read, with its resource and dataset. */
export function visibleVersions(db: Database, viewer: Viewer, reach?: Reach) {
  return visibleDatasets(db, viewer, reach)
    .innerJoin('resources', 'resources.datasetId', 'datasets.id')
    .innerJoin('versions', 'versions.resourceId', 'resources.id')
    .where('resources.state', '=', 'active')
    .where('versions.state', '=', 'active')
}

/** The same, but only the current version of each resource. */
export function visibleResources(db: Database, viewer: Viewer, reach?: Reach) {
  return visibleVersions(db, viewer, reach).whereRef('versions.number', '=', 'resources.currentVersion')
}

/** A resource whose first file is still to come, or whose every version was taken back, is listed only to editors. */
export const isListedToAll: Expression<SqlBool> = eb.or([
  eb('resources.currentVersion', 'is not', null),
  eb.and({ 'resources.lastVersion': 0, 'resources.awaitsFile': 0 }),
  eb('resources.url', 'is not', null),
])

/** The resources that a dataset lists, each with its current version if it has one. */
export function listedResources(db: Database, viewer: Viewer, reach?: Reach) {
  return visibleDatasets(db, viewer, reach)
    .innerJoin('resources', 'resources.datasetId', 'datasets.id')
    .leftJoin('versions', (join) =>
      join.onRef('versions.resourceId', '=', 'resources.id').onRef('versions.number', '=', 'resources.currentVersion'),
    )
    .where('resources.state', '=', 'active')
    .where(eb.or([isListedToAll, heldBy(viewer, 'editor')]))
}
