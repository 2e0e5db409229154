import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely'
import { jsonArrayFrom as postgresArray } from 'kysely/helpers/postgres'
import { jsonArrayFrom as sqliteArray } from 'kysely/helpers/sqlite'
import type { Database } from './database.ts'
import { isSqlite } from './dialect.ts'

/** JSON text that holds rows of this type. */
export type JsonRows<Row> = string & { readonly rows?: Row[] }

/** A subquery's rows as one column, so that a thing and its parts come from one statement, and so from one moment. */
export function jsonRows<DB, Table extends keyof DB, Row>(
  db: Database,
  query: SelectQueryBuilder<DB, Table, Row>,
): RawBuilder<JsonRows<Row>> {
  return sql`cast(${isSqlite(db) ? sqliteArray(query) : postgresArray(query)} as text)`
}

export const parseRows = <Row>(text: JsonRows<Row>): Row[] => JSON.parse(text)
