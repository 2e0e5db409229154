import { type Kysely, sql } from 'kysely'
import { columnTypes, isSqlite } from '../dialect.ts'

const ofResource = (id: string): string => `select "datasetId" from resources where id = ${id}`
const ofReading = (id: string): string => `select "datasetId" from versions
  join resources on resources.id = versions."resourceId" where versions."readingId" = ${id}`

/** For each table that search reads, the datasets that a row is part of. `row` is `old` or `new`. */
const DATASETS_OF: Record<string, (row: string) => string> = {
  datasets: (row) => `select ${row}.id`,
  datasetTags: (row) => `select ${row}."datasetId"`,
  datasetGroups: (row) => `select ${row}."datasetId"`,
  resources: (row) => `select ${row}."datasetId"`,
  versions: (row) => ofResource(`${row}."resourceId"`),
  descriptions: (row) => ofResource(`${row}."resourceId"`),
  documents: (row) => ofReading(`${row}."readingId"`),
  // Entries of other owners are written with their owners' rows.
  searchEntries: (row) => ofReading(`${row}."ownerId"`),
  organizations: (row) => `select id from datasets where "organizationId" = ${row}.id`,
  groups: (row) => `select "datasetId" from "datasetGroups" where "groupId" = ${row}.id`,
}

const ROWS_OF = { insert: ['new'], update: ['old', 'new'], delete: ['old'] }

const sqliteTrigger = (name: string, when: string, datasets: string): string[] => [
  `create trigger "${name}" after ${when} begin
    insert into "datasetChanges" ("datasetId") select * from (${datasets}) where true
      on conflict ("datasetId") do update set number = excluded.number;
  end`,
]

// A row that this transaction wrote is left alone: each of its versions would have to be stepped over by the next.
const postgresTrigger = (name: string, when: string, datasets: string): string[] => [
  `create function "${name}"() returns trigger language plpgsql as $$ begin
    insert into "datasetChanges" ("datasetId") select distinct * from (${datasets}) as changed
      on conflict ("datasetId") do update set number = excluded.number
      where "datasetChanges".xmin <> pg_current_xact_id()::xid;
    return null;
  end $$`,
  `create trigger "${name}" after ${when} for each row execute function "${name}"()`,
]

export async function up(db: Kysely<unknown>): Promise<void> {
  const { text, serialKey } = columnTypes(db)
  await db.schema
    .createTable('datasetChanges')
    .addColumn('number', serialKey)
    .addColumn('datasetId', text, (column) => column.notNull().unique())
    .execute()

  const trigger = isSqlite(db) ? sqliteTrigger : postgresTrigger
  for (const [table, datasetsOf] of Object.entries(DATASETS_OF)) {
    for (const [event, rows] of Object.entries(ROWS_OF)) {
      const statements = trigger(
        `${table}_${event}`,
        `${event} on "${table}"`,
        rows.map(datasetsOf).join(' union all '),
      )
      for (const statement of statements) await sql.raw(statement).execute(db)
    }
  }
}
