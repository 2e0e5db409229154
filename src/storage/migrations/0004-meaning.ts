import { type Kysely, sql } from 'kysely'
import { columnTypes, isSqlite, required } from '../dialect.ts'
import { StoreUnavailable } from '../faults.ts'

async function usePgvector(db: Kysely<unknown>): Promise<void> {
  await sql`create extension if not exists vector`.execute(db).catch((error) => {
    const advice = 'Install it on the server, and run CREATE EXTENSION vector in this database as a superuser.'
    throw error instanceof StoreUnavailable ? error : new Error(`Daicho needs pgvector (${error.message}). ${advice}`)
  })
}

export async function up(db: Kysely<unknown>): Promise<void> {
  const { text, vector } = columnTypes(db)
  if (!isSqlite(db)) await usePgvector(db)
  // Whatever removes a version removes what a model made of it.
  const ofVersion = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn('resourceId', text)
      .addColumn('version', 'integer')
      .addColumn('model', text, required)
      .addUniqueConstraint(`${name}Key`, ['resourceId', 'version'])
      .addForeignKeyConstraint(
        `${name}Version`,
        ['resourceId', 'version'],
        'versions',
        ['resourceId', 'number'],
        (key) => key.onDelete('cascade'),
      )

  await ofVersion('descriptions')
    .addColumn('id', text, (column) => column.notNull().primaryKey())
    .addColumn('readingId', text, required)
    .addColumn('text', text)
    .addColumn('coverage', text)
    .addColumn('reason', text)
    .addColumn('createdAt', text, required)
    .execute()
  await ofVersion('vectors')
    .addColumn('ownerId', text, (column) => column.notNull().primaryKey())
    .addColumn('datasetId', text, (column) => column.notNull().references('datasets.id').onDelete('cascade'))
    .addColumn('dimensions', 'integer', required)
    .addColumn('basis', text, required)
    // Last, so that SQLite reads the other columns without passing over it.
    .addColumn('vector', vector)
    .execute()
  await db.schema.createIndex('vectors_datasetId').on('vectors').column('datasetId').execute()
}
