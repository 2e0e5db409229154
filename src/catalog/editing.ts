import { isDeepStrictEqual } from 'node:util'
import type { Stores } from '../context/context.ts'
import type { Viewer } from '../context/viewer.ts'
import type { Database } from '../storage/database.ts'
import type { AuditTable } from '../storage/schema/catalog.ts'

/** The stores, and who is changing them: a query function's context, or with no viewer the command line. */
export interface Author extends Stores {
  viewer?: Pick<Viewer, 'user' | 'tokenId'>
}

export type Changes = Record<string, { from: unknown; to: unknown }>

export interface AuditEvent
  extends Pick<AuditTable, 'subject' | 'action'>,
    Partial<Pick<AuditTable, 'name' | 'organizationId' | 'datasetId' | 'resourceId' | 'version'>> {
  changes?: Changes
}

const authors = new WeakMap<Database, Author>()

/** Runs a transaction whose changes the audit log puts down to this author. Inside another, it joins that one. */
export function editing<T>(author: Author, work: (transaction: Database) => Promise<T>): Promise<T> {
  if (author.db.isTransaction) return work(author.db)
  return author.db.transaction().execute((transaction) => {
    authors.set(transaction, author)
    return work(transaction)
  })
}

/** Logs a change in the transaction that makes it. What is in a dataset is logged under the dataset's organization. */
export async function audit(db: Database, ...events: AuditEvent[]): Promise<void> {
  const { viewer, now = () => new Date() } = authors.get(db) ?? {}
  const rows = events.map(({ changes, ...event }) => ({
    organizationId:
      event.datasetId && db.selectFrom('datasets').select('organizationId').where('id', '=', event.datasetId),
    ...event,
    at: now().toISOString(),
    user: viewer?.user,
    tokenId: viewer?.tokenId,
    changes: changes && JSON.stringify(changes),
  }))
  await db.insertInto('auditLog').values(rows).execute()
}

/** The fields that differ, or undefined when none does. */
export function changesBetween<Fields extends object>(before: Fields, after: Fields): Changes | undefined {
  const changes = Object.entries(after)
    .map(([field, to]) => [field, { from: Reflect.get(before, field), to }] as const)
    .filter(([, { from, to }]) => to !== undefined && !isDeepStrictEqual(from, to))
  return changes.length > 0 ? Object.fromEntries(changes) : undefined
}
