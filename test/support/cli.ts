import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'

/** Node's arguments for the command, run from source. */
export const daichoArgs = (...args) => ['--import', 'tsx', resolve('src/cli/main.ts'), ...args]

export function daicho(args, env = {}) {
  return new Promise((done) => {
    execFile(process.execPath, daichoArgs(...args), { env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    )
  })
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

/** Starts `daicho serve` on a free port. `stop` sends SIGTERM, and gives the exit code and the log. */
export async function startServer(data) {
  const child = spawn(process.execPath, daichoArgs('serve', '--data', data, '--port', '0'))
  const ended = Promise.all([once(child, 'exit'), child.stderr.toArray()])
  const [line] = await once(createInterface({ input: child.stdout }), 'line')
  return {
    url: /^listening on (http:\/\/127\.0\.0\.1:\d+)$/.exec(line)[1],
    async stop() {
      child.kill()
      const [[code], log] = await ended
      return { code, log: Buffer.concat(log).toString() }
    },
  }
}
