import { randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import type { TableOverrides } from '../../../generated/types.ts'
import type { Database } from '../../storage/database.ts'
import type { ResourceTable, VersionTable } from '../../storage/schema/catalog.ts'
import { normalize } from '../../text/normalize.ts'
import { touchDataset } from '../datasets/save-dataset.ts'
import { audit, changesBetween } from '../editing.ts'
import { addEntries, replaceEntries } from '../search/entries.ts'

/** An optional field that is left out stays as it is. */
export interface ResourceDetails
  extends Pick<ResourceTable, 'path' | 'name' | 'description' | 'origin'>,
    Partial<
      Pick<ResourceTable, 'position' | 'url' | 'format' | 'createdAt' | 'updatedAt' | 'awaitsFile' | 'originSha256'>
    > {
  overrides: TableOverrides
  extras?: Record<string, unknown>
}

export function newDetails(path: string): ResourceDetails {
  return { path, name: posix.basename(path), description: '', origin: null, overrides: {}, awaitsFile: 1 }
}

export function detailsOf(row: ResourceTable): Required<Omit<ResourceDetails, 'awaitsFile'>> {
  const { path, name, description, origin, originSha256, position, url, format, createdAt, updatedAt } = row
  const parsed = { overrides: JSON.parse(row.overrides), extras: JSON.parse(row.extras) }
  return { path, name, description, origin, originSha256, position, url, format, createdAt, updatedAt, ...parsed }
}

/** Files that were given a position come first. Then a section's own files, then its subsections, with `2` before `10`. */
function sortKeyOf(path: string, position: number | null): string {
  const key = (name: string): string => normalize(name).replace(/\d+/g, (digits) => digits.padStart(12, '0'))
  if (position !== null) return key(`#${position}`)
  const parts = path.split('/')
  return parts
    .map((part, index) => (index < parts.length - 1 ? `1${key(part)}\u0001${part}` : `0${key(part)}`))
    .join('\u0001')
}

function columnsOf(details: ResourceDetails, row?: ResourceTable) {
  const { path, position = row?.position ?? null } = details
  return {
    ...details,
    section: JSON.stringify(path.split('/').slice(0, -1)),
    sortKey: sortKeyOf(path, position),
    overrides: JSON.stringify(details.overrides),
    extras: details.extras ? JSON.stringify(details.extras) : (row?.extras ?? '{}'),
    revision: (row?.revision ?? 0) + 1,
  }
}

const searchText = ({ name, path, description }: ResourceDetails): string =>
  [name, path.replaceAll('/', ' '), description].join(' ')

/** Makes from one to a thousand resources, given by their IDs. Call it in a transaction, as the others here. */
export async function createResources(
  db: Database,
  datasetId: string,
  all: [string, ResourceDetails][],
): Promise<void> {
  const fresh = { datasetId, state: 'active', lastVersion: 0 } as const
  await db
    .insertInto('resources')
    .values(all.map(([id, details]) => ({ ...columnsOf(details), id, ...fresh })))
    .execute()
  await addEntries(db, 'file', new Map(all.map(([id, details]) => [id, searchText(details)])))
  await touchDataset(db, datasetId)
  await audit(
    db,
    ...all.map(([resourceId]) => ({ subject: 'resource', action: 'create', datasetId, resourceId }) as const),
  )
}

/** Changes the resource with this ID, or makes one. Its folders are its sections. */
export async function saveResource(
  db: Database,
  datasetId: string,
  details: ResourceDetails,
  id: string = randomUUID(),
): Promise<string> {
  const row = await db.selectFrom('resources').selectAll().where('id', '=', id).executeTakeFirst()
  if (!row) return createResources(db, datasetId, [[id, details]]).then(() => id)
  const differences = changesBetween<ResourceDetails>(detailsOf(row), details)
  if (!differences) return id

  await db.updateTable('resources').set(columnsOf(details, row)).where('id', '=', id).execute()
  await replaceEntries(db, id, [['file', searchText(details)]])
  await touchDataset(db, datasetId)
  // A path on the publisher's disk is never served, in the log either.
  const { origin: _origin, originSha256: _originSha256, ...changes } = differences
  if (Object.keys(changes).length > 0)
    await audit(db, { subject: 'resource', action: 'update', datasetId, resourceId: id, changes })
  return id
}

export async function addVersion(
  db: Database,
  version: Omit<VersionTable, 'number' | 'state' | 'announcedAt'>,
): Promise<number> {
  const { resourceId } = version
  const { lastVersion: number, datasetId } = await db
    .updateTable('resources')
    .set((eb) => ({ lastVersion: eb('lastVersion', '+', 1) }))
    .where('id', '=', resourceId)
    .returning(['lastVersion', 'datasetId'])
    .executeTakeFirstOrThrow()
  await db
    .insertInto('versions')
    .values({ ...version, number, state: 'active', announcedAt: version.createdAt })
    .execute()
  await settleCurrentVersion(db, resourceId)
  await touchDataset(db, datasetId)
  await audit(db, { subject: 'version', action: 'create', datasetId, resourceId, version: number })
  return number
}

/** Has a version answer from another reading of its bytes. */
export async function changeReading(
  db: Database,
  { resourceId, number, ...read }: Pick<VersionTable, 'resourceId' | 'number' | 'format' | 'readingId'>,
): Promise<void> {
  await db.updateTable('versions').set(read).where('resourceId', '=', resourceId).where('number', '=', number).execute()
  await settleCurrentVersion(db, resourceId)
}

/** After any change to a resource's versions, the newest that is left answers. */
export async function settleCurrentVersion(db: Database, resourceId: string): Promise<void> {
  const newest = db
    .selectFrom('versions')
    .where('resourceId', '=', resourceId)
    .where('state', '=', 'active')
    .select((eb) => eb.fn.max('number').as('number'))
  await db
    .updateTable('resources')
    .set((eb) => ({ currentVersion: newest, revision: eb('revision', '+', 1) }))
    .where('id', '=', resourceId)
    .execute()
}
