import { type Expression, expressionBuilder, type SqlBool } from 'kysely'
import type { Viewer } from '../context/viewer.ts'
import type { Database } from '../storage/database.ts'
import type { Tables } from '../storage/schema/index.ts'

/** The one rule of who sees a dataset. Every query that serves anything of a dataset has it in its `where`. */
export function visibleTo({ sysadmin, organizationIds }: Viewer): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'datasets'>()
  const active = eb('datasets.state', '=', 'active')
  if (sysadmin) return active
  const own = organizationIds.length > 0 ? [eb('datasets.organizationId', 'in', organizationIds)] : []
  return eb.and([active, eb.or([eb('datasets.private', '=', 0), ...own])])
}

export function visibleDatasets(db: Database, viewer: Viewer) {
  return db.selectFrom('datasets').where(visibleTo(viewer))
}

/** Every version that the viewer may read, with its resource and dataset. */
export function visibleVersions(db: Database, viewer: Viewer) {
  return visibleDatasets(db, viewer)
    .innerJoin('resources', 'resources.datasetId', 'datasets.id')
    .innerJoin('versions', 'versions.resourceId', 'resources.id')
    .where('resources.state', '=', 'active')
    .where('versions.state', '=', 'active')
}

/** The same, but only the current version of each resource. */
export function visibleResources(db: Database, viewer: Viewer) {
  return visibleVersions(db, viewer).whereRef('versions.number', '=', 'resources.currentVersion')
}
