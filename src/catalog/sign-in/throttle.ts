import { hash } from 'node:crypto'
import { TooManyRequests } from '../../../generated/problems.ts'
import type { Stores } from '../../context/context.ts'

const WINDOW_MS = 15 * 60_000

/** In this order, so that one address can spend no more than 5 of a name's 100, and cannot lock its owner out. */
const budgetsOf = (user: string, address: string) =>
  [
    { of: [address], most: 50 },
    { of: [address, user], most: 5 },
    { of: [null, user], most: 100 },
  ].map(({ of, most }) => ({ key: hash('sha256', JSON.stringify(of)), most }))

/**
 * Runs a check of a password, unless too many have failed. Each is counted before it runs and given back if it does not
 * throw, so guesses sent at once, or to several servers, are all counted.
 */
export async function throttled<T>(
  { db, now }: Stores,
  user: string,
  address: string,
  check: () => Promise<T>,
): Promise<T> {
  const time = now().getTime()
  const budgets = budgetsOf(user, address)
  await db.deleteFrom('signInAttempts').where('expiresAt', '<=', time).execute()
  for (const { key, most } of budgets) {
    const { count, expiresAt } = await db
      .insertInto('signInAttempts')
      .values({ hash: key, count: 1, expiresAt: time + WINDOW_MS })
      .onConflict((conflict) =>
        conflict.column('hash').doUpdateSet((eb) => ({ count: eb('signInAttempts.count', '+', 1) })),
      )
      .returning(['count', 'expiresAt'])
      .executeTakeFirstOrThrow()
    if (count > most) {
      const retryAfter = Math.ceil((expiresAt - time) / 1000)
      throw new TooManyRequests(`Too many wrong passwords. Try again in ${retryAfter} seconds.`, { retryAfter })
    }
  }
  const result = await check()
  const keys = budgets.map(({ key }) => key)
  await db
    .updateTable('signInAttempts')
    .set((eb) => ({ count: eb('count', '-', 1) }))
    .where('hash', 'in', keys)
    .execute()
  return result
}
