import type { Kysely } from 'kysely'
import { columnTypes, required } from '../dialect.ts'

export async function up(db: Kysely<unknown>): Promise<void> {
  const { text } = columnTypes(db)
  const table = (name: string) =>
    db.schema.createTable(name).addColumn('hash', text, (key) => key.notNull().primaryKey())
  const ofUser = (name: string) =>
    table(name).addColumn('userId', text, (column) =>
      column.notNull().unique().references('users.id').onDelete('cascade'),
    )

  await ofUser('passwords').execute()
  await ofUser('invitations').addColumn('expiresAt', 'bigint', required).execute()
  await table('sessions')
    .addColumn('password', text, (column) => column.notNull().references('passwords.hash').onDelete('cascade'))
    .addColumn('expiresAt', 'bigint', required)
    .execute()
  await table('signInAttempts')
    .addColumn('count', 'integer', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute()
}
