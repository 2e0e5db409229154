import type { ColumnDefinitionBuilder, Kysely } from 'kysely'
import { columnTypes, required } from '../dialect.ts'
import { createTextIndex } from '../text-index.ts'

const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey()
const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().unique()
const partOf = (owner: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(owner).onDelete('cascade')

export async function up(db: Kysely<unknown>): Promise<void> {
  const { text, serialKey } = columnTypes(db)
  const table = (name: string) => db.schema.createTable(name)
  const collection = (name: string) =>
    table(name)
      .addColumn('id', text, key)
      .addColumn('name', text, unique)
      .addColumn('title', text, required)
      .addColumn('description', text, required)
      .addColumn('searchKey', text, required)
      .addColumn('extras', text, required)
      .addColumn('state', text, required)
      .addColumn('revision', 'integer', required)
  const grouping = (name: string) =>
    table(name)
      .addColumn('datasetId', text, partOf('datasets.id'))
      .addColumn('groupId', text, partOf('groups.id'))
      .addPrimaryKeyConstraint(`${name}Key`, ['datasetId', 'groupId'])

  const tables = [
    table('leases')
      .addColumn('name', text, key)
      .addColumn('holder', text, required)
      .addColumn('expiresAt', 'bigint', required),
    collection('organizations'),
    collection('groups'),
    table('users')
      .addColumn('id', text, key)
      .addColumn('name', text, unique)
      .addColumn('sysadmin', 'integer', required),
    table('members')
      .addColumn('userId', text, partOf('users.id'))
      .addColumn('organizationId', text, partOf('organizations.id'))
      .addColumn('role', text, required)
      .addPrimaryKeyConstraint('membersKey', ['userId', 'organizationId']),
    table('tokens')
      .addColumn('id', text, key)
      .addColumn('userId', text, partOf('users.id'))
      .addColumn('hash', text, unique)
      .addColumn('label', text, required)
      .addColumn('expiresAt', text)
      .addColumn('createdAt', text, required),
    table('datasets')
      .addColumn('id', text, key)
      .addColumn('name', text, unique)
      .addColumn('title', text, required)
      .addColumn('description', text, required)
      .addColumn('organizationId', text, (column) => column.references('organizations.id'))
      .addColumn('licenseId', text)
      .addColumn('licenseTitle', text)
      .addColumn('licenseUrl', text)
      .addColumn('homepage', text)
      .addColumn('credits', text, required)
      .addColumn('private', 'integer', required)
      .addColumn('draft', 'integer', required)
      .addColumn('state', text, required)
      .addColumn('revision', 'integer', required)
      .addColumn('origin', text)
      .addColumn('packageName', text)
      .addColumn('packageHash', text)
      .addColumn('createdAt', text, required)
      .addColumn('updatedAt', text, required)
      .addColumn('extras', text, required),
    table('datasetTags')
      .addColumn('datasetId', text, partOf('datasets.id'))
      .addColumn('name', text, required)
      .addColumn('searchKey', text, required)
      .addPrimaryKeyConstraint('datasetTagsKey', ['datasetId', 'searchKey']),
    grouping('datasetGroups'),
    grouping('formerGroups'),
    table('readings')
      .addColumn('id', text, key)
      .addColumn('tables', text, required)
      .addColumn('tableCount', 'integer', required)
      .addColumn('tableProblem', text)
      .addColumn('indexed', 'integer', required),
    table('resources')
      .addColumn('id', text, key)
      .addColumn('datasetId', text, partOf('datasets.id'))
      .addColumn('path', text, required)
      .addColumn('name', text, required)
      .addColumn('description', text, required)
      .addColumn('section', text, required)
      .addColumn('position', 'integer')
      .addColumn('sortKey', text, required)
      .addColumn('url', text)
      .addColumn('format', text)
      .addColumn('overrides', text, required)
      .addColumn('state', text, required)
      .addColumn('origin', text)
      .addColumn('originSha256', text)
      .addColumn('currentVersion', 'integer')
      .addColumn('lastVersion', 'integer', required)
      .addColumn('awaitsFile', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('revision', 'integer', required)
      .addColumn('createdAt', text)
      .addColumn('updatedAt', text)
      .addColumn('extras', text, required)
      .addUniqueConstraint('resourcesPath', ['datasetId', 'path']),
    table('versions')
      .addColumn('resourceId', text, partOf('resources.id'))
      .addColumn('number', 'integer', required)
      .addColumn('sha256', text, required)
      .addColumn('size', 'bigint', required)
      .addColumn('format', text, required)
      .addColumn('readingId', text, (column) => column.notNull().references('readings.id'))
      .addColumn('state', text, required)
      .addColumn('createdAt', text, required)
      .addColumn('announcedAt', text, required)
      .addPrimaryKeyConstraint('versionsKey', ['resourceId', 'number']),
    table('purgedFiles').addColumn('sha256', text, key),
    table('importedFolders')
      .addColumn('path', text, key)
      .addColumn('private', 'integer', required)
      .addColumn('organization', text),
    table('searchEntries')
      .addColumn('id', serialKey)
      .addColumn('ownerId', text, required)
      .addColumn('field', text, required),
    table('jobs')
      .addColumn('number', serialKey)
      .addColumn('id', text, unique)
      .addColumn('kind', text, required)
      .addColumn('input', text, required)
      .addColumn('organizationId', text)
      .addColumn('datasetId', text)
      .addColumn('resourceId', text, (column) => column.references('resources.id').onDelete('cascade'))
      .addColumn('sha256', text)
      .addColumn('user', text)
      .addColumn('status', text, required)
      .addColumn('progress', text)
      .addColumn('attempts', 'integer', required)
      .addColumn('message', text)
      .addColumn('version', 'integer')
      .addColumn('dueAt', 'bigint')
      .addColumn('createdAt', text, required)
      .addColumn('updatedAt', text, required),
    table('auditLog')
      .addColumn('id', serialKey)
      .addColumn('at', text, required)
      .addColumn('user', text)
      .addColumn('tokenId', text)
      .addColumn('subject', text, required)
      .addColumn('action', text, required)
      .addColumn('name', text)
      .addColumn('organizationId', text)
      .addColumn('datasetId', text)
      .addColumn('resourceId', text)
      .addColumn('version', 'integer')
      .addColumn('changes', text),
  ]
  for (const definition of tables) await definition.execute()

  const indexes = [
    ['datasets', 'updatedAt'],
    ['datasets', 'organizationId'],
    ['datasets', 'origin'],
    ['datasetTags', 'searchKey'],
    ['datasetGroups', 'groupId'],
    ['resources', 'origin'],
    ['versions', 'sha256'],
    ['versions', 'readingId'],
    ['versions', 'announcedAt'],
    ['searchEntries', 'ownerId'],
    ['jobs', 'dueAt'],
    ['jobs', 'datasetId'],
    ['jobs', 'resourceId'],
    ['jobs', 'sha256'],
    ['auditLog', 'organizationId'],
    ['auditLog', 'datasetId'],
  ] as const
  for (const [name, column] of indexes)
    await db.schema.createIndex(`${name}_${column}`).on(name).column(column).execute()
  await createTextIndex(db, 'catalogText')
}
