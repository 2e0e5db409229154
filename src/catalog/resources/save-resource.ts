import { randomUUID } from 'node:crypto'
import type { TableOverrides } from '../../../generated/types.ts'
import type { Database } from '../../storage/database.ts'
import type { VersionTable } from '../../storage/schema/catalog.ts'
import { normalize } from '../../text/normalize.ts'
import { replaceEntries } from '../search/entries.ts'

export interface ResourceDetails {
  path: string
  name: string
  description: string
  /** Its place in a list that the publisher made. Files with none follow, by name. */
  position?: number
  overrides: TableOverrides
  origin: string | null
}

/** A section's own files, then its subsections. Numbers sort by value, so `2` comes before `10`. */
function sortKeyOf({ path, position = 999_999 }: ResourceDetails): string {
  const key = (name: string): string => normalize(name).replace(/\d+/g, (digits) => digits.padStart(12, '0'))
  const parts = path.split('/')
  return parts
    .map((part, index) => (index < parts.length - 1 ? `1${key(part)}\u0001${part}` : `0${key(`${position} ${part}`)}`))
    .join('\u0001')
}

/** The columns that say what a resource is. Its folders are its sections. */
export function resourceColumns(details: ResourceDetails) {
  const { path, name, description, origin } = details
  const section = JSON.stringify(path.split('/').slice(0, -1))
  return {
    path,
    name,
    description,
    origin,
    section,
    sortKey: sortKeyOf(details),
    overrides: JSON.stringify(details.overrides),
  }
}

/** Changes the resource with this ID, or makes one. Call it in a transaction, as the others here. */
export async function saveResource(
  db: Database,
  datasetId: string,
  details: ResourceDetails,
  id: string = randomUUID(),
): Promise<string> {
  const columns = resourceColumns(details)
  await db
    .insertInto('resources')
    .values({ ...columns, id, datasetId, state: 'active', lastVersion: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute()
  const { path, name, description } = details
  await replaceEntries(db, id, [['file', [name, path.replaceAll('/', ' '), description].join(' ')]])
  return id
}

export async function addVersion(db: Database, version: Omit<VersionTable, 'number' | 'state'>): Promise<number> {
  const { lastVersion: number } = await db
    .updateTable('resources')
    .set((eb) => ({ lastVersion: eb('lastVersion', '+', 1), currentVersion: eb('lastVersion', '+', 1) }))
    .where('id', '=', version.resourceId)
    .returning('lastVersion')
    .executeTakeFirstOrThrow()
  await db
    .insertInto('versions')
    .values({ ...version, number, state: 'active' })
    .execute()
  return number
}

/** After a version is taken back or reinstated, the newest that is left answers. */
export async function settleCurrentVersion(db: Database, resourceId: string): Promise<void> {
  const newest = db
    .selectFrom('versions')
    .where('resourceId', '=', resourceId)
    .where('state', '=', 'active')
    .select((eb) => eb.fn.max('number').as('number'))
  await db.updateTable('resources').set({ currentVersion: newest }).where('id', '=', resourceId).execute()
}
