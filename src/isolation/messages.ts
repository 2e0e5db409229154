/** Sends progress or a piece of the result. Awaiting it waits until the parent has taken the event. */
export type Emit<Event> = (event: Event) => Promise<void>

export type ToChild = { kind: 'task'; name: string; input: unknown } | { kind: 'taken' }

export type Outcome =
  { kind: 'returned'; value: unknown } | { kind: 'threw'; error: Pick<Error, 'name' | 'message' | 'stack'> }

export type FromChild = { kind: 'started' } | { kind: 'event'; event: unknown } | (Outcome & { residentMb: number })

/** What the watchdog writes to standard error before it ends the process. V8 uses the same words for a full heap. */
export const OUT_OF_MEMORY = 'out of memory'
