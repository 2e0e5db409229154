import { type CreateTableBuilder, type Kysely, sql } from 'kysely'
import { columnTypes, isSqlite, required } from '../dialect.ts'
import { createTextIndex } from '../text-index.ts'

type Table = CreateTableBuilder<string, string>

const BOUNDS = ['west', 'south', 'east', 'north']
const COUNTS = ['buildings', 'withType', 'withYearBuilt', 'withHeightM', 'withOwner', 'withLocation']

async function createTables(db: Kysely<unknown>): Promise<void> {
  const { text, serialKey } = columnTypes(db)
  const table = (name: string): Table => db.schema.createTable(name)
  const bounded = (base: Table): Table => BOUNDS.reduce((next, side) => next.addColumn(side, 'integer'), base)
  const counted = (base: Table): Table => COUNTS.reduce((next, name) => next.addColumn(name, 'integer', required), base)
  const versioned = (name: string): Table =>
    table(name).addColumn('area', text, required).addColumn('since', 'integer', required).addColumn('until', 'integer')
  const staged = (name: string): Table =>
    table(name).addColumn('edition', 'integer', required).addColumn('area', text, required)
  // Only `integer` makes a key the row's own address in SQLite, where it has 64 bits.
  const keyed = (base: Table): Table =>
    base.addColumn('row', isSqlite(db) ? 'integer' : 'bigint', (column) => column.primaryKey())

  const tables = [
    table('registryState')
      .addColumn('generation', 'integer', required)
      .addColumn('build', text)
      .addColumn('counters', text, required)
      .addColumn('precedence', text, required),
    table('registryFiles')
      .addColumn('resourceId', text, required)
      .addColumn('version', 'integer', required)
      .addColumn('sourceId', text, required)
      .addColumn('origin', text, required)
      .addColumn('options', text, required)
      .addColumn('removed', 'integer', required)
      .addPrimaryKeyConstraint('registryFilesKey', ['resourceId', 'version']),
    table('registryEditions')
      .addColumn('id', serialKey)
      .addColumn('sourceId', text, required)
      .addColumn('source', text, required)
      .addColumn('intake', text)
      .addColumn('wanted', 'integer', required)
      .addColumn('published', 'integer', required),
    keyed(bounded(staged('registryRecords'))).addColumn('record', text, required),
    staged('registryRecordKeys').addColumn('key', text, required).addColumn('record', 'bigint', required),
    staged('registryTowns').addColumn('municipality', text).addColumn('town', text, required),
    bounded(staged('registryCoverage')).addColumn('municipality', text).addColumn('holds', text, required),
    table('registryTasks')
      .addColumn('area', text, (column) => column.primaryKey())
      .addColumn('offMap', 'integer', required)
      .addColumn('alone', 'integer', required)
      .addColumn('done', 'integer', required)
      .addColumn('worker', text)
      .addColumn('handovers', text, required)
      .addColumn('fates', text),
    keyed(bounded(versioned('registryLedger')))
      .addColumn('id', text, required)
      .addColumn('retired', 'integer', required)
      .addColumn('successor', text)
      .addColumn('building', text, required),
    table('registryLedgerKeys')
      .addColumn('key', text, required)
      .addColumn('id', text, required)
      .addPrimaryKeyConstraint('registryLedgerKeysKey', ['key', 'id']),
    table('registryCorrections')
      .addColumn('id', serialKey)
      .addColumn('correction', text, required)
      .addColumn('applied', 'integer', required),
    table('registrySlugs')
      .addColumn('parent', text, required)
      .addColumn('slug', text, required)
      .addColumn('place', text, required)
      .addPrimaryKeyConstraint('registrySlugsKey', ['parent', 'slug']),
    keyed(versioned('registryEntries'))
      .addColumn('id', text)
      .addColumn('lead', text)
      .addColumn('band', 'integer')
      .addColumn('longitude', 'double precision')
      .addColumn('latitude', 'double precision')
      .addColumn('yearBuilt', 'integer')
      .addColumn('heightM', 'double precision')
      .addColumn('nameKey', text)
      .addColumn('otherNameKeys', text)
      .addColumn('venueKeys', text)
      .addColumn('ownerKey', text)
      .addColumn('summary', text, required),
    counted(versioned('registryTallies'))
      .addColumn('place', text, required)
      .addColumn('parent', text, required)
      .addColumn('slug', text, required)
      .addColumn('name', text)
      .addColumn('code', text)
      .addColumn('kana', text),
    versioned('registryAdoptions').addColumn('record', 'bigint', required).addColumn('origin', text, required),
  ]
  for (const definition of tables) await definition.execute()
}

async function createIndexes(db: Kysely<unknown>): Promise<void> {
  const whole = [
    ['registryRecords', 'area', 'edition', ...BOUNDS],
    ['registryRecordKeys', 'key'],
    ['registryRecordKeys', 'edition'],
    ['registryTowns', 'municipality'],
    ['registryTowns', 'area'],
    ['registryCoverage', 'edition'],
    ['registryTasks', 'done', 'offMap', 'alone', 'area'],
    ['registryLedger', 'id'],
    ['registryLedger', 'area', ...BOUNDS],
    ['registryEntries', 'area'],
    // The last three let a building's neighbours be chosen from the index alone.
    ['registryEntries', 'band', 'longitude', 'latitude', 'since', 'until', 'id'],
    ['registryTallies', 'parent'],
    ['registryTallies', 'area'],
    ['registryAdoptions', 'record'],
    ['registryAdoptions', 'area'],
  ] as const
  for (const [table, ...columns] of whole) {
    await db.schema.createIndex(`${table}_${columns[0]}`).on(table).columns(columns).execute()
  }
  const mostlyNull = [
    ['registryTasks', 'worker'],
    ['registryLedger', 'until'],
    ['registryEntries', 'until'],
    ['registryEntries', 'lead'],
    ['registryEntries', 'nameKey'],
    ['registryEntries', 'ownerKey'],
  ] as const
  for (const [table, column] of mostlyNull) {
    const index = db.schema.createIndex(`${table}_${column}`).on(table).column(column)
    await index.where(sql.ref(column), 'is not', null).execute()
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTables(db)
  await createIndexes(db)
  await createTextIndex(db, 'registryText')
  await sql`insert into "registryState" values (0, null, '{}', '{}')`.execute(db)
}
