import { hash } from 'node:crypto'
import { hostname } from 'node:os'

const thisMachine = (): string => hash('sha256', hostname()).slice(0, 12)

/** Names this process among all that share the stores. Its start is in it, as a container's process ID never changes. */
export const thisProcess = (): string => `${thisMachine()}-${process.pid}-${Math.floor(performance.timeOrigin)}`

/** Signal 0 only asks. */
function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** Whether the process whose name starts this text is known to be gone. Of one on another machine, nothing is known. */
export function hasDied(name: string): boolean {
  const [machine, pid] = name.split('-')
  if (machine !== thisMachine()) return false
  return Number(pid) === process.pid ? !name.startsWith(thisProcess()) : !isRunning(Number(pid))
}
