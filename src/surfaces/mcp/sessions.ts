import { randomUUID } from 'node:crypto'
import { ServiceUnavailable } from '../../../generated/problems.ts'

export interface SessionLimits {
  most: number
  minutes: number
}

/** A session is only a negotiated revision. It ends a fixed time after it began, however busy it is. */
export class Sessions {
  readonly #open = new Map<string, { revision: string; endsAt: number }>()
  readonly #limits: SessionLimits

  constructor(limits: SessionLimits) {
    this.#limits = limits
  }

  begin(revision: string, now: Date): string {
    for (const [id, { endsAt }] of this.#open) if (endsAt <= now.getTime()) this.#open.delete(id)
    if (this.#open.size >= this.#limits.most) {
      throw new ServiceUnavailable(`The server has its limit of ${this.#limits.most} sessions.`, { retryAfter: 30 })
    }
    const id = randomUUID()
    this.#open.set(id, { revision, endsAt: now.getTime() + this.#limits.minutes * 60_000 })
    return id
  }

  revisionOf(id: string, now: Date): string | undefined {
    const session = this.#open.get(id)
    return session && session.endsAt > now.getTime() ? session.revision : undefined
  }

  end(id: string): void {
    this.#open.delete(id)
  }
}
