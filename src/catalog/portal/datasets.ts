import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely'
import { NotFound } from '../../../generated/problems.ts'
import type { Credit } from '../../../generated/types.ts'
import type { Context } from '../../context/context.ts'
import type { Viewer } from '../../context/viewer.ts'
import { jsonRows, parseRows } from '../../storage/json-rows.ts'
import { listOf } from '../../storage/lists.ts'
import type { Dialect } from '../../storage/schema/harvest.ts'
import type { Tables } from '../../storage/schema/index.ts'
import { slugOf } from '../../text/slug.ts'
import { heldBy, listedResources, type Reach, visibleDatasets } from '../access.ts'
import { LICENSE_COLUMNS, licenseOf } from '../datasets/license.ts'
import { namedOrIdentified } from '../datasets/named.ts'
import { prepared, preparedRows } from '../prepared.ts'
import { COLLECTION_COLUMNS, toCollection, type WHOLE_LIST } from './collections.ts'
import type { Entry, EntryResource } from './entry.ts'

type Reader = Pick<Context, 'db' | 'viewer'>

const eb = expressionBuilder<Tables, 'datasets'>()

/** Differs whenever a dataset would be read differently: after any change, and for its editors, who see more resources. */
export const editionOf = (viewer: Viewer) =>
  sql<string>`datasets.id || case when ${heldBy(viewer, 'editor')} then '+' else '-' end
    || coalesce((select number from "datasetChanges" where "datasetId" = datasets.id), 0)`.as('edition')

export interface PortalResource extends EntryResource {
  id: string
  path: string
  /** Its current version, if it has one. */
  file: { version: number; format: string; size: number; sha256: string; createdAt: string; tableCount: number } | null
  /** The JSON that its source wrote, if it was harvested. */
  record: string | null
  /** Nothing of it has changed since it was made. */
  untouched: boolean
}

export interface PortalDataset extends Entry {
  id: string
  edition: string
  draft: boolean
  credits: Credit[]
  createdAt: string
  updatedAt: string
  resources: PortalResource[]
  dialect: Dialect | null
  record: string | null
}

/** One statement, so that a dataset and its parts are of one moment. */
function datasetsWhere({ db, viewer }: Reader, condition: Expression<SqlBool>, reach?: Reach) {
  const resources = listedResources(db, viewer, reach)
    .leftJoin('readings', 'readings.id', 'versions.readingId')
    .leftJoin('resourceRecords', 'resourceRecords.resourceId', 'resources.id')
    .where('resources.datasetId', '=', sql.ref<string>('picked.id'))
    .select(['resources.id', 'resources.name', 'resources.description', 'path', 'url', 'resources.format'])
    .select([
      'resources.createdAt',
      'resources.updatedAt',
      'resources.extras',
      'resources.revision',
      'record',
      'tableCount',
    ])
    .select(['number', 'size', 'sha256', 'versions.format as fileFormat', 'versions.createdAt as fileCreatedAt'])
    .orderBy('resources.sortKey')
    .orderBy('resources.id')
  return db
    .selectFrom(visibleDatasets(db, viewer, reach).where(condition).selectAll().select(editionOf(viewer)).as('picked'))
    .leftJoin('datasetRecords', 'datasetRecords.datasetId', 'picked.id')
    .select(['id', 'name', 'title', 'description', 'private', 'draft', 'homepage', 'credits', 'extras'])
    .select(['createdAt', 'updatedAt', 'dialect', 'record', 'edition', ...LICENSE_COLUMNS])
    .select(({ selectFrom }) => {
      const organizations = selectFrom('organizations as c').whereRef('c.id', '=', 'picked.organizationId')
      const groups = selectFrom('datasetGroups')
        .innerJoin('groups as c', 'c.id', 'groupId')
        .whereRef('datasetGroups.datasetId', '=', 'picked.id')
        .where('c.state', '=', 'active')
      const tags = selectFrom('datasetTags').whereRef('datasetTags.datasetId', '=', 'picked.id')
      return [
        jsonRows(db, organizations.select(COLLECTION_COLUMNS)).as('organizations'),
        jsonRows(db, groups.select(COLLECTION_COLUMNS)).as('groups'),
        jsonRows(db, tags.select('datasetTags.name')).as('tags'),
        jsonRows(db, resources).as('resources'),
      ]
    })
}

type Row = Awaited<ReturnType<ReturnType<typeof datasetsWhere>['executeTakeFirstOrThrow']>>

function toDataset({ organizations, ...row }: Row): PortalDataset {
  const resources = parseRows(row.resources).map((resource): PortalResource => {
    const { id, name, description, path, url, format, createdAt, updatedAt, record } = resource
    const { number, size, sha256, fileFormat, fileCreatedAt, tableCount } = resource
    const file = number && { version: number, format: fileFormat, size, sha256, createdAt: fileCreatedAt, tableCount }
    const extras = JSON.parse(resource.extras)
    return {
      id,
      name,
      description,
      path,
      url,
      format,
      createdAt,
      updatedAt,
      record,
      untouched: resource.revision === 1,
      extras,
      file: file as PortalResource['file'],
    }
  })
  return {
    ...row,
    private: row.private === 1,
    draft: row.draft === 1,
    organization: parseRows(organizations).map(toCollection)[0] ?? null,
    groups: parseRows(row.groups).map(toCollection),
    license: licenseOf(row),
    tags: parseRows(row.tags).map((tag) => tag.name),
    credits: JSON.parse(row.credits),
    extras: JSON.parse(row.extras),
    resources,
  }
}

const byName = prepared((db, viewer, key) => datasetsWhere({ db, viewer }, namedOrIdentified(key), 'drafts too'))

export async function findPortalDataset(reader: Reader, nameOrId: string): Promise<PortalDataset> {
  const row = await byName(reader, slugOf(nameOrId))
  if (!row) throw new NotFound(`No dataset named ${nameOrId}.`)
  return toDataset(row)
}

/** The dataset that lists a resource, and the resource's place in it. */
export async function findPortalResource(reader: Reader, id: string): Promise<[PortalDataset, number]> {
  const owner = await listedResources(reader.db, reader.viewer, 'drafts too')
    .where('resources.id', '=', id)
    .select('datasets.id')
    .executeTakeFirst()
  const dataset = owner && (await findPortalDataset(reader, owner.id))
  const position = dataset?.resources.findIndex((resource) => resource.id === id) ?? -1
  if (!dataset || position < 0) throw new NotFound(`No resource has the ID ${id}.`)
  return [dataset, position]
}

const byIds = preparedRows((db, viewer, ids: Expression<string[]>) =>
  datasetsWhere({ db, viewer }, eb('datasets.id', 'in', listOf(db, ids))),
)

/** Those of a few datasets that the viewer can see. */
export async function portalDatasets(reader: Reader, ids: string[]): Promise<PortalDataset[]> {
  return (await byIds(reader, ids)).map(toDataset)
}

/** The plain columns of some datasets, in the same order, for a caller that lists a whole catalog. */
export async function datasetHeadings({ db, viewer }: Reader, ids: string[]) {
  const rows = await visibleDatasets(db, viewer)
    .where('id', 'in', listOf(db, ids))
    .select(['id', 'name', 'title', 'createdAt', 'updatedAt'])
    .execute()
  const byId = new Map(rows.map((row) => [row.id, row]))
  return ids.flatMap((id) => byId.get(id) ?? [])
}

export async function datasetNames(
  { db, viewer }: Reader,
  privateToo: boolean,
  page: typeof WHOLE_LIST,
): Promise<string[]> {
  const datasets = visibleDatasets(db, viewer).$if(!privateToo, (all) => all.where('private', '=', 0))
  const rows = await datasets.select('name').orderBy('name').offset(page.offset).limit(page.limit).execute()
  return rows.map((row) => row.name)
}
