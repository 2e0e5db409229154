import { constants, getPriority, setPriority } from 'node:os'

/** Lowers a process's priority, so that a server on the same machine gets a core as soon as a request comes. */
export function yieldToServing(pid = 0): void {
  try {
    setPriority(pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL))
  } catch {
    // A hardened service may not change priorities, and the work is right without.
  }
}
