import { setImmediate as nextTurn } from 'node:timers/promises'
import { type SelectQueryBuilder, sql } from 'kysely'

/** Every row of a query, in short reads with other work between them. `key` is the unique column that it selects as `id`. */
export async function* walk<DB, Table extends keyof DB, Row extends { id: string }>(
  query: SelectQueryBuilder<DB, Table, Row>,
  key: string,
  page = 250,
): AsyncGenerator<Row> {
  for (let after: string | undefined = ''; after !== undefined; await nextTurn()) {
    const rows = (await query.where(sql.ref(key), '>', after).orderBy(sql.ref(key)).limit(page).execute()) as Row[]
    yield* rows
    after = rows[page - 1]?.id
  }
}
