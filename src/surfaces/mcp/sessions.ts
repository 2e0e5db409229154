import { randomUUID } from 'node:crypto'
import { ServiceUnavailable } from '../../../generated/problems.ts'
import type { Site } from '../../context/context.ts'

export interface SessionLimits {
  most: number
  minutes: number
}

/** A session is only a negotiated revision. It ends a fixed time after it began, however busy it is. */
export async function beginSession({ traffic, now }: Site, revision: string, limits: SessionLimits): Promise<string> {
  const [id, time] = [randomUUID(), now().getTime()]
  if (await traffic.beginSession({ id, revision, endsAt: time + limits.minutes * 60_000 }, limits.most, time)) return id
  throw new ServiceUnavailable(`The server has its limit of ${limits.most} sessions.`, { retryAfter: 30 })
}

export async function revisionOfSession({ traffic, now }: Site, id: string): Promise<string | undefined> {
  const session = await traffic.findSession(id)
  return session && session.endsAt > now().getTime() ? session.revision : undefined
}
