import type Sqlite from 'better-sqlite3'

/** What running processes keep about each other. A backup's copy would mislead those that open it. */
const TRANSIENT_TABLES = ['leases', 'datasetChanges']

export function dropTransientRows(sqlite: Sqlite.Database): void {
  for (const name of TRANSIENT_TABLES)
    sqlite.exec(`delete from "${name}"; delete from sqlite_sequence where name = '${name}'`)
}

export interface SiteTables {
  /** Each comes after those that it refers to. */
  ordinary: string[]
  textIndexes: string[]
  /** Those with a serial key, and its column. */
  serial: { table: string; column: string }[]
}

/** The tables as SQLite's schema lists them, so that a new migration needs no change to backups. */
export function tablesOf(sqlite: Sqlite.Database): SiteTables {
  const names = (query: string, ...values: string[]): string[] =>
    sqlite
      .prepare<string[], string>(query)
      .pluck()
      .all(...values)
  const ofType = (type: string): string[] =>
    names(
      `select name from pragma_table_list where schema = 'main' and type = ?
        and name not glob 'sqlite_*' and name not glob 'kysely_*' order by name`,
      type,
    )
  const withParents = (table: string): string[] => [
    ...names('select "table" from pragma_foreign_key_list(?) where "table" != ?', table, table).flatMap(withParents),
    table,
  ]
  return {
    ordinary: [...new Set(ofType('table').flatMap(withParents))].filter((name) => !TRANSIENT_TABLES.includes(name)),
    textIndexes: ofType('virtual'),
    serial: sqlite
      .prepare<[], SiteTables['serial'][number]>(
        `select tables.name as "table", columns.name as "column"
          from sqlite_schema as tables, pragma_table_info(tables.name) as columns
          where tables.sql like '%autoincrement%' and columns.pk`,
      )
      .all()
      .filter(({ table }) => !TRANSIENT_TABLES.includes(table)),
  }
}
