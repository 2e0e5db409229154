import type { Database } from '../../storage/database.ts'

/** Lends the counters of IDs and rows, and stores them as `advance` leaves them. Call it in a transaction. */
export async function withCounters<T>(
  transaction: Database,
  advance: (counters: Record<string, number>) => T,
): Promise<T> {
  const state = await transaction.selectFrom('registryState').select('counters').executeTakeFirstOrThrow()
  const counters = JSON.parse(state.counters)
  const result = advance(counters)
  await transaction.updateTable('registryState').set('counters', JSON.stringify(counters)).execute()
  return result
}
