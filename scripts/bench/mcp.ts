import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Benchmark } from './harness/benchmark.ts'
import {
  type Command,
  cpuPerRequest,
  daicho,
  fetchText,
  type RunningServer,
  run,
  withServer,
} from './harness/programs.ts'
import { mcpSession } from './mcp/session.ts'

/** Datasets whose `get_dataset` results come to about these sizes. */
const SIZES = [
  { name: 'small', label: '2 KB', files: 5 },
  { name: 'large', label: '20 KB', files: 70 },
]
const PEERS = [
  { args: ['session'], calls: 20_000, atMost: 1 / 3 },
  { args: ['stateless'], calls: 5000, atMost: 1 / 8 },
  { args: ['session', 'tuned'], calls: 20_000 },
  { args: ['stateless', 'tuned'], calls: 5000 },
]

async function toolCaller({ url }: RunningServer, nameOrId: string): Promise<() => Promise<string>> {
  const message = await mcpSession(`${url}/mcp`)
  return async () => {
    const reply = await fetchText(`${url}/mcp`, message('tools/call', { name: 'get_dataset', arguments: { nameOrId } }))
    if (!reply.includes('"structuredContent"')) throw new Error(`The call failed: ${reply}`)
    return reply
  }
}

/** Server CPU for one `tools/call`, beside the SDK's two patterns around the same query function. */
export const benchmark: Benchmark = async ({ scratch, scale, report }) => {
  const data = join(scratch, 'data')
  for (const { name, files } of SIZES) {
    await mkdir(join(scratch, 'files', name), { recursive: true })
    for (let index = 0; index < files; index++)
      await writeFile(join(scratch, 'files', name, `年報-${index}.zip`), `${name} ${index}`)
  }
  await run(
    daicho('import', '--data', data, '--json', '--organization', 'city', '--tag', '統計', join(scratch, 'files')),
  )

  const peer: Command = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'mcp/sdk-server.ts'), data]
  // Logging and the rate limiter stay on.
  const ours = daicho('serve', '--data', data, '--port', '0', '--catalog-rate-limit', '100000000')
  for (const { name, label } of SIZES) {
    const measure = (command: Command, count: number) =>
      withServer(command, async (server) => {
        const call = await toolCaller(server, name)
        return {
          bytes: Buffer.byteLength(await call()),
          cpu: await cpuPerRequest(server, Math.ceil(count * scale), call),
        }
      })
    const { bytes, cpu } = await measure(ours, 20_000)
    for (const { args, calls, atMost } of PEERS) {
      report({
        name: `tools/call, ${label} result (${bytes} bytes)`,
        unit: 'µs CPU',
        ours: cpu,
        peer: { name: `SDK, ${args.join(', ')}`, value: (await measure([...peer, ...args], calls)).cpu },
        atMost: name === 'small' ? atMost : undefined,
      })
    }
  }
}
