// A backup's database is a SQLite file, whichever database the site has. These two copy its rows from and to PostgreSQL.
import type Sqlite from 'better-sqlite3'
import { sql } from 'kysely'
import type { Database } from '../database.ts'
import { type TextEntry, TextIndex } from '../text-index.ts'
import { toBytes } from '../vector-index.ts'
import { tablesOf } from './tables.ts'

type Row = Record<string, unknown>

const BATCH = { rows: 2000, characters: 8_000_000 }

const sequenceOf = (table: string, column: string) => sql`pg_get_serial_sequence(${`"${table}"`}, ${column})`

const sizeOf = (row: object): number =>
  Object.values(row).reduce((sum, value) => sum + (typeof value === 'string' ? value.length : 8), 0)

/** Rows can be a few bytes or a megabyte, so each batch is sized by the one before. */
async function* rowsOf(snapshot: Database, table: string): AsyncGenerator<Row[]> {
  await sql`declare copying no scroll cursor for select * from ${sql.table(table)}`.execute(snapshot)
  for (let count = 10; ; ) {
    const { rows } = await sql<Row>`fetch ${sql.lit(count)} from copying`.execute(snapshot)
    if (rows.length === 0) break
    yield rows
    count = Math.min(count * 2, BATCH.rows, Math.ceil(BATCH.characters / Math.max(...rows.map(sizeOf))))
  }
  await sql`close copying`.execute(snapshot)
}

function* inBatches<T extends object>(rows: Iterable<T>): Generator<T[]> {
  let [batch, size] = [[] as T[], 0]
  for (const row of rows) {
    batch.push(row)
    size += sizeOf(row)
    if (batch.length < BATCH.rows && size < BATCH.characters) continue
    yield batch
    ;[batch, size] = [[], 0]
  }
  if (batch.length > 0) yield batch
}

const vectorAsBytes = (row: Row): Row =>
  typeof row.vector === 'string' ? { ...row, vector: toBytes(Float32Array.from(JSON.parse(row.vector))) } : row

const vectorAsText = (row: Row): Row =>
  row.vector instanceof Buffer ? { ...row, vector: `[${new Float32Array(new Uint8Array(row.vector).buffer)}]` } : row

/** Fills a SQLite file, which has the same migrations, with what a PostgreSQL transaction sees. */
export async function copyFromPostgres(snapshot: Database, sqlite: Sqlite.Database): Promise<void> {
  const { ordinary, textIndexes, serial } = tablesOf(sqlite)
  sqlite.exec('pragma journal_mode = delete; pragma synchronous = off; begin')
  for (const table of ordinary.toReversed()) sqlite.exec(`delete from "${table}"`)
  for (const table of [...ordinary, ...textIndexes]) {
    const listed = sqlite.prepare<[string], string>('select name from pragma_table_info(?)').pluck().all(table)
    const columns = textIndexes.includes(table) ? ['rowid', ...listed] : listed
    const insert = sqlite.prepare(
      `insert into "${table}" (${columns.map((name) => `"${name}"`)}) values (${columns.map((name) => `@${name}`)})`,
    )
    for await (const rows of rowsOf(snapshot, table)) for (const row of rows) insert.run(vectorAsBytes(row))
  }
  // A number that was given once is not given again, even if its row has gone.
  sqlite.exec('delete from sqlite_sequence')
  for (const { table, column } of serial) {
    const last = sql<{ last: number | null }>`select pg_sequence_last_value(${sequenceOf(table, column)}) as last`
    const given = BigInt((await last.execute(snapshot)).rows[0]?.last ?? 0)
    sqlite
      .prepare(`insert into sqlite_sequence select ?, max(?, coalesce(max("${column}"), 0)) from "${table}"`)
      .run(table, given)
  }
  sqlite.exec('commit')
}

/** FTS5 keeps no copy of an entry, but it can list every token with its place. */
function entriesOf(sqlite: Sqlite.Database, index: string): Iterable<TextEntry> {
  sqlite.exec(`create virtual table temp."${index}Tokens" using fts5vocab(main, "${index}", instance)`)
  const query = `select doc as id, group_concat(term, ' ' order by offset) as tokens from "${index}Tokens" group by doc`
  return sqlite.prepare<[], TextEntry>(query).iterate()
}

/** Replaces the rows in PostgreSQL with those of a SQLite file that has the same migrations. */
export async function copyToPostgres(sqlite: Sqlite.Database, transaction: Database): Promise<void> {
  const { ordinary, textIndexes, serial } = tablesOf(sqlite)
  const all = sql.join([...ordinary, ...textIndexes].map((name) => sql.table(name)))
  // Sorting a large index's tokens takes minutes.
  await sql`set local idle_in_transaction_session_timeout = 0`.execute(transaction)
  await sql`truncate ${all}`.execute(transaction)
  for (const name of ordinary) {
    const table = sql.table(name)
    for (const rows of inBatches(sqlite.prepare<[], Row>(`select * from "${name}"`).iterate())) {
      const json = JSON.stringify(rows.map(vectorAsText), (_, value) =>
        typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value,
      )
      await sql`insert into ${table} select * from json_populate_recordset(null::${table}, ${json})`.execute(
        transaction,
      )
    }
  }
  for (const name of textIndexes) {
    for (const entries of inBatches(entriesOf(sqlite, name))) await new TextIndex(transaction, name).add(entries)
  }
  for (const { table, column } of serial) {
    const last = sqlite.prepare('select seq from sqlite_sequence where name = ?').pluck().get(table)
    if (last) await sql`select setval(${sequenceOf(table, column)}, ${last})`.execute(transaction)
  }
  await sql`analyze ${all}`.execute(transaction)
}
