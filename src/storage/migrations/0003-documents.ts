import type { Kysely } from 'kysely'
import { columnTypes, required } from '../dialect.ts'
import { createTextIndex } from '../text-index.ts'

export async function up(db: Kysely<unknown>): Promise<void> {
  const { text, serialKey } = columnTypes(db)
  const table = (name: string) => db.schema.createTable(name)

  const definitions = [
    table('documents')
      .addColumn('id', serialKey)
      .addColumn('readingId', text, (column) => column.notNull().unique())
      .addColumn('unit', text)
      .addColumn('count', 'integer')
      .addColumn('characters', 'integer', required)
      .addColumn('passageCount', 'integer', required)
      .addColumn('unreadableCount', 'integer', required)
      .addColumn('problem', text),
    table('headings')
      .addColumn('documentId', 'bigint', required)
      .addColumn('number', 'integer', required)
      .addColumn('title', text, required)
      .addColumn('level', 'integer', required)
      .addColumn('from', 'integer')
      .addColumn('to', 'integer')
      .addColumn('firstRow', 'integer')
      .addColumn('lastRow', 'integer')
      .addColumn('headingKey', text, required)
      .addPrimaryKeyConstraint('headingsKey', ['documentId', 'number']),
    table('damagedPages')
      .addColumn('documentId', 'bigint', required)
      .addColumn('position', 'integer', required)
      .addColumn('leftOut', 'integer')
      .addPrimaryKeyConstraint('damagedPagesKey', ['documentId', 'position']),
    table('passages')
      .addColumn('id', serialKey)
      .addColumn('documentId', 'bigint', required)
      .addColumn('position', 'integer')
      .addColumn('headingKey', text, required)
      .addColumn('place', text, required)
      .addColumn('text', text, required),
    db.schema.createIndex('passages_position').on('passages').columns(['documentId', 'position', 'id']),
  ]
  for (const definition of definitions) await definition.execute()
  await createTextIndex(db, 'passageText')
}
