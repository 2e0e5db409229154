import { randomUUID } from 'node:crypto'
import type { Database } from '../storage/database.ts'
import { normalize } from '../text/normalize.ts'
import { slugOf } from '../text/slug.ts'

/** The ID of the organization or group with this name or slug, which is made if it is new. */
export async function ensureCollection(db: Database, kind: 'organizations' | 'groups', title: string): Promise<string> {
  const name = slugOf(title)
  await db
    .insertInto(kind)
    .values({ id: randomUUID(), name, title, description: '', searchKey: normalize(`${name} ${title}`) })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute()
  return (await db.selectFrom(kind).select('id').where('name', '=', name).executeTakeFirstOrThrow()).id
}
