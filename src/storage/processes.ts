import { hash } from 'node:crypto'
import { readFileSync, readlinkSync } from 'node:fs'
import { hostname } from 'node:os'

/** Containers in a pod, and cloned machines, share a host name, but cannot see each other's processes. */
const processSpace = (): string =>
  process.platform === 'linux'
    ? readFileSync('/proc/sys/kernel/random/boot_id', 'latin1') + readlinkSync('/proc/self/ns/pid')
    : ''

const THIS_MACHINE = hash('sha256', hostname() + processSpace()).slice(0, 12)

/** Names this process among all that share the stores. Its start is in it, as a container's process ID never changes. */
export const thisProcess = (): string => `${THIS_MACHINE}-${process.pid}-${Math.floor(performance.timeOrigin)}`

/** Signal 0 only asks. In a container with no init, a killed process stays listed, in the state Z. */
function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0)
    return process.platform !== 'linux' || !/\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'latin1'))
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}

/** Whether the process whose name starts this text is known to be gone. Of one on another machine, nothing is known. */
export function hasDied(name: string): boolean {
  const [machine, pid] = name.split('-')
  if (machine !== THIS_MACHINE) return false
  return Number(pid) === process.pid ? !name.startsWith(thisProcess()) : !isRunning(Number(pid))
}
