import { NotFound } from '../../../generated/problems.ts'
import type { CollectionDetails } from '../../../generated/types.ts'
import type { Context } from '../../context/context.ts'
import type { CollectionTable } from '../../storage/schema/catalog.ts'
import { slugOf } from '../../text/slug.ts'
import type { CollectionKind } from '../collections.ts'
import { visibleCollections } from '../lists.ts'
import { etagOf } from '../revisions.ts'

const missing = (kind: CollectionKind, name: string): NotFound => new NotFound(`No ${kind.slice(0, -1)} named ${name}.`)

/** An organization or a group that the viewer's list of them has. */
export async function findCollection(context: Context, kind: CollectionKind, name: string) {
  const row = await visibleCollections(context, kind)
    .where('collection.name', '=', slugOf(name))
    .select(['collection.id', 'collection.extras', 'collection.revision'])
    .executeTakeFirst()
  if (!row) throw missing(kind, name)
  return row
}

export async function describeCollection(
  context: Context,
  kind: CollectionKind,
  name: string,
): Promise<CollectionDetails> {
  const { revision, ...row } = await findCollection(context, kind, name)
  return { ...row, extras: JSON.parse(row.extras), etag: etagOf({ id: row.id, revision }) }
}

/** Whatever its state. Only for a sysadmin. */
export async function anyCollection({ db }: Context, kind: CollectionKind, name: string): Promise<CollectionTable> {
  const row = await db.selectFrom(kind).selectAll().where('name', '=', slugOf(name)).executeTakeFirst()
  if (!row) throw missing(kind, name)
  return row
}
