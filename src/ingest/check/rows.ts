import { type RawBuilder, sql } from 'kysely'
import type { Database } from '../../storage/database.ts'
import { isSqlite } from '../../storage/dialect.ts'

const unindexed = (table: string, key: string, index: string): RawBuilder<unknown> =>
  sql`select ${sql.ref(key)} from ${sql.table(table)} except select rowid from ${sql.table(index)}`

const current = (table: string): RawBuilder<unknown> => sql`select id from ${sql.table(table)}, "registryState"
  where id is not null and since <= generation and (until is null or until > generation)`

/** What no constraint holds. Each query selects the rows that break a rule, which even work in progress never does. */
const RULES: Record<string, RawBuilder<unknown>> = {
  'Resources whose current version is missing or withdrawn': sql`select id from resources
    where "currentVersion" is not null and not exists (select 1 from versions
      where "resourceId" = resources.id and number = "currentVersion" and versions.state = 'active')`,
  'Versions numbered past their resource’s last': sql`select number from versions
    join resources on resources.id = "resourceId" where number > "lastVersion"`,
  'Unfinished jobs that no worker will take': sql`select id from jobs
    where status in ('queued', 'running') and "dueAt" is null`,
  'Catalog entries missing from the search index': unindexed('searchEntries', 'id', 'catalogText'),
  'Passages missing from the search index': unindexed('passages', 'id', 'passageText'),
  'Buildings missing from the search index': unindexed('registryEntries', 'row', 'registryText'),
  'Building IDs that are in the ledger twice': sql`${current('registryLedger')} group by id having count(*) > 1`,
  'Buildings whose ID is not in the ledger': sql`${current('registryEntries')} except ${current('registryLedger')}`,
}

/** PostgreSQL looks after its own pages and keys. */
async function checkSqlite(db: Database): Promise<string[]> {
  const { rows } = await sql<{ fault: string }>`
    select integrity_check as fault from pragma_integrity_check where integrity_check != 'ok'
    union select "table" || ' refers to missing rows of ' || parent from pragma_foreign_key_check`.execute(db)
  return rows.map(({ fault }) => `The database is damaged: ${fault}.`)
}

export async function checkRows(db: Database): Promise<string[]> {
  const problems = isSqlite(db) ? await checkSqlite(db) : []
  if (problems.length > 0) return problems
  for (const [rule, breaches] of Object.entries(RULES)) {
    const { count } = await db
      .selectFrom(sql`(${breaches})`.as('breaches'))
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow()
    if (count > 0) problems.push(`${rule}: ${count}.`)
  }
  return problems
}
