import type { Kysely } from 'kysely'
import { columnTypes, required } from '../dialect.ts'

export async function up(db: Kysely<unknown>): Promise<void> {
  const { text } = columnTypes(db)
  const table = (name: string, key: string, owner?: string) =>
    db.schema
      .createTable(name)
      .addColumn(key, text, (column) =>
        (owner ? column.references(owner).onDelete('cascade') : column).notNull().primaryKey(),
      )

  const definitions = [
    table('harvestSources', 'location')
      .addColumn('private', 'integer', required)
      .addColumn('files', 'integer', required)
      .addColumn('everyMinutes', 'integer')
      .addColumn('dueAt', text)
      .addColumn('fetching', text, required),
    table('harvestedDatasets', 'id')
      .addColumn('source', text, required)
      .addColumn('remoteId', text, required)
      .addColumn('modifiedAt', text)
      .addColumn('hash', text)
      .addColumn('resourceIds', text, required),
    table('harvestedCollections', 'key').addColumn('id', text, required).addColumn('hash', text, required),
    table('datasetRecords', 'datasetId', 'datasets.id')
      .addColumn('dialect', text, required)
      .addColumn('record', text, required),
    table('resourceRecords', 'resourceId', 'resources.id').addColumn('record', text, required),
    table('links', 'resourceId', 'resources.id')
      .addColumn('copy', 'integer', required)
      .addColumn('everyMinutes', 'integer')
      .addColumn('dueAt', text)
      .addColumn('fetching', text, required)
      .addColumn('url', text)
      .addColumn('health', text)
      .addColumn('etag', text)
      .addColumn('lastModified', text)
      .addColumn('sha256', text),
    db.schema.createIndex('links_dueAt').on('links').column('dueAt'),
  ]
  for (const definition of definitions) await definition.execute()
}
