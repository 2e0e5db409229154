import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { afterAll } from 'vitest'
import { variableOf } from '../../src/cli/command.ts'

const MAIN = resolve('dist/src/cli/main.js')
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
if (readdirSync('src', { recursive: true }).some((file) => changedAt(join('src', file)) > changedAt(MAIN)))
  throw new Error('This test starts the command many times, so it uses the built one. Run npm run build.')

const running = new Set()
afterAll(() => Promise.all([...running].map((started) => started.kill())))

/** The built command on one site. `within` is a program that runs it, with that program's arguments. */
export function builtDaicho(settings, within = []) {
  const env = { ...process.env }
  for (const [name, value] of Object.entries(settings)) if (value !== undefined) env[variableOf(name)] = value

  function start(...args) {
    const [program, ...rest] = [...within, process.execPath, MAIN, ...args]
    // In a group of its own, so that it can be killed together with its children.
    const child = spawn(program, rest, { env, detached: true })
    const lines = []
    const reader = createInterface({ input: child.stdout }).on('line', (line) => lines.push(line))
    const ended = Promise.all([once(child, 'close'), child.stderr.toArray()]).then(([[code], stderr]) => ({
      code,
      lines,
      output: `${lines.join('\n')}\n${Buffer.concat(stderr)}`,
    }))
    const started = {
      ended,
      pid: child.pid,
      /** Waits for a line of its output. */
      async line(index) {
        const early = ended.then(({ output }) => lines[index] ?? Promise.reject(new Error(output)))
        early.catch(() => {})
        while (lines.length <= index) await Promise.race([once(reader, 'line'), early])
        return lines[index]
      },
      kill(signal = 'SIGKILL') {
        if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal)
        return ended
      },
    }
    running.add(started)
    return started
  }

  return {
    start,
    run: (...args) => start(...args).ended,
    async serve(...args) {
      const server = start('serve', '--port', '0', ...args)
      return { ...server, url: (await server.line(0)).replace('listening on ', '') }
    },
  }
}
