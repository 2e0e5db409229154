import { hash, randomBytes } from 'node:crypto'

export interface McpSession {
  id: string
  revision: string
  endsAt: number
}

/** What servers remember of their callers for a few minutes. Losing it does no harm, so no backup holds it. */
export interface Traffic {
  /** Counts one request, and gives the caller's total for that minute. A caller is kept only as a salted hash. */
  count(caller: string, minute: number): Promise<number>
  /** False if there are `most` already, of those that have not ended by `now`. */
  beginSession(session: McpSession, most: number, now: number): Promise<boolean>
  findSession(id: string): Promise<McpSession | undefined>
  endSession(id: string): Promise<void>
  close(): Promise<void>
}

/** For one server alone. */
export function trafficInMemory(): Traffic {
  const salt = randomBytes(16).toString('hex')
  const counts = new Map<string, number>()
  const sessions = new Map<string, McpSession>()
  let countedMinute = 0

  return {
    async count(caller, minute) {
      if (minute !== countedMinute) counts.clear()
      countedMinute = minute
      const key = hash('sha256', salt + caller, 'base64')
      const count = (counts.get(key) ?? 0) + 1
      counts.set(key, count)
      return count
    },
    async beginSession(session, most, now) {
      for (const { id, endsAt } of sessions.values()) if (endsAt <= now) sessions.delete(id)
      if (sessions.size >= most) return false
      sessions.set(session.id, session)
      return true
    },
    findSession: async (id) => sessions.get(id),
    async endSession(id) {
      sessions.delete(id)
    },
    async close() {},
  }
}
