import { type ColumnDefinitionBuilder, type Expression, type Kysely, SqliteAdapter, sql } from 'kysely'

export function isSqlite<T>(db: Kysely<T>): boolean {
  return db.getExecutor().adapter instanceof SqliteAdapter
}

/** The path of an open SQLite database. */
export async function sqliteFile<T>(db: Kysely<T>): Promise<string> {
  const file = sql<string>`(select file from pragma_database_list where name = 'main')`.as('file')
  return (await db.selectNoFrom(file).$castTo<{ file: string }>().executeTakeFirstOrThrow()).file
}

/**
 * The column types that differ between the databases. Nothing else does: flags are the integers 0 and 1, and times and
 * JSON are text.
 */
export function columnTypes<T>(db: Kysely<T>): Record<'text' | 'serialKey' | 'vector', Expression<unknown>> {
  return isSqlite(db)
    ? { text: sql`text`, serialKey: sql`integer primary key autoincrement`, vector: sql`blob` }
    : // SQLite orders text by its bytes, and so does this collation.
      { text: sql`text collate "C"`, serialKey: sql`bigserial primary key`, vector: sql`vector` }
}

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull()

/** A condition that a text column holds `part`, or else each of its pieces in turn. `%` and `_` are plain characters. */
export function contains(column: string, part: string | string[]): Expression<boolean> {
  const pieces = [part].flat().map((piece) => piece.replace(/[!%_]/g, '!$&'))
  return sql<boolean>`${sql.ref(column)} like ${`%${pieces.join('%')}%`} escape '!'`
}
