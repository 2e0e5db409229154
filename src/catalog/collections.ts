import { randomUUID } from 'node:crypto'
import { Conflict } from '../../generated/problems.ts'
import type { Database } from '../storage/database.ts'
import { normalize } from '../text/normalize.ts'
import { slugOf } from '../text/slug.ts'
import { audit, changesBetween } from './editing.ts'

export type CollectionKind = 'organizations' | 'groups'

/** What is left out stays as it is. */
export interface CollectionChanges {
  title?: string
  description?: string
  extras?: Record<string, unknown>
}

/** How the audit log names an organization or a group. */
export const auditedAs = (kind: CollectionKind, { id, name }: { id: string; name: string }) =>
  kind === 'organizations'
    ? ({ subject: 'organization', name, organizationId: id } as const)
    : ({ subject: 'group', name } as const)

const searchKeyOf = (name: string, title: string): string => normalize(`${name} ${title}`)

/** Makes an organization or a group and returns its ID, or undefined if the name is taken. Call it in a transaction. */
export async function createCollection(
  db: Database,
  kind: CollectionKind,
  name: string,
  { id = randomUUID(), title = name, description = '', extras = {} }: CollectionChanges & { id?: string },
): Promise<string | undefined> {
  const searchKey = searchKeyOf(name, title)
  const made = await db
    .insertInto(kind)
    .values({ id, name, title, description, searchKey, extras: JSON.stringify(extras), state: 'active', revision: 1 })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst()
  if (made) await audit(db, { ...auditedAs(kind, { id, name }), action: 'create' })
  return made?.id
}

export async function changeCollection(
  db: Database,
  kind: CollectionKind,
  id: string,
  asked: CollectionChanges,
): Promise<void> {
  const row = await db.selectFrom(kind).selectAll().where('id', '=', id).executeTakeFirstOrThrow()
  const before = { ...row, extras: JSON.parse(row.extras) }
  const { title = before.title, description = before.description, extras = before.extras } = asked
  const changes = changesBetween<CollectionChanges>(before, { title, description, extras })
  if (!changes) return
  await db
    .updateTable(kind)
    .set({
      title,
      description,
      searchKey: searchKeyOf(row.name, title),
      extras: JSON.stringify(extras),
      revision: row.revision + 1,
    })
    .where('id', '=', id)
    .execute()
  await audit(db, { ...auditedAs(kind, row), action: 'update', changes })
}

/** The ID of the organization or group with this name or slug, which is made if it is new. */
export async function ensureCollection(db: Database, kind: CollectionKind, title: string): Promise<string> {
  const name = slugOf(title)
  await createCollection(db, kind, name, { title })
  const { id, state } = await db
    .selectFrom(kind)
    .select(['id', 'state'])
    .where('name', '=', name)
    .executeTakeFirstOrThrow()
  if (state === 'withdrawn') throw new Conflict(`${name} is deleted. A sysadmin can reinstate or purge it.`)
  return id
}
