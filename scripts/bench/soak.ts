import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { createClient } from '../../generated/client.ts'
import type { Benchmark } from './harness/benchmark.ts'
import { median } from './harness/latency.ts'
import { withServer } from './harness/programs.ts'
import { memoryMb } from './harness/usage.ts'
import { everyRead, send } from './wide/reads.ts'
import { buildSite, large, serve } from './wide/site.ts'
import { everyWrite } from './wide/writes.ts'

/** Sends the start of a request, or all of it, and goes away after a moment without reading. */
async function abandon(url: string, text: string): Promise<void> {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {})
  socket.write(text)
  await sleep(100)
  socket.destroy()
}

/** Ten minutes of every read and write at once, among slow, oversized and abandoned requests. */
export const benchmark: Benchmark = async ({ scratch, scale, report }) => {
  const site = await buildSite(scratch, large(0.1))
  await withServer(serve(site), async ({ url, pid }) => {
    const reads = await everyRead(url, site)
    const client = createClient({ baseUrl: url, token: site.token, retries: 0 })
    const head = (line: string, bytes: number): string =>
      `${line} HTTP/1.1\r\nHost: localhost\r\nAccept: application/json\r\nContent-Type: application/json\r\n` +
      `Authorization: Bearer ${site.token}\r\nContent-Length: ${bytes}\r\n\r\n`
    const slowSql = JSON.stringify({
      sql: 'SELECT count(*) FROM data a, data b, data c WHERE a.人口 + b.人口 = c.人口 / 7',
    })
    const rude = [
      `${head('POST /mcp', 100)}{`,
      head('POST /mcp', 10 ** 6) + ' '.repeat(10 ** 6),
      `${head('PUT /api/v1/datasets/population/files/cut.csv', 10 ** 6)}a,b\n`,
      head(`GET /api/v1/resources/${site.table}/export?format=csv`, 0),
      head('GET /data.json', 0),
      head(`POST /api/v1/resources/${site.table}/query`, Buffer.byteLength(slowSql)) + slowSql,
    ]

    const end = performance.now() + 600_000 * scale
    const memory: number[] = []
    let [calls, failures] = [0, 0]
    const keep = async (step: (turn: number) => Promise<unknown>): Promise<void> => {
      for (let turn = 0; performance.now() < end; turn++) {
        await step(turn).catch((error) => console.error(`failure ${++failures}: ${error.message}`))
      }
    }
    const reader = (stride: number) => (turn: number) => {
      calls++
      return send(reads[(turn * stride) % reads.length] as (typeof reads)[number])
    }
    await Promise.all([
      ...[1, 7, 11].map((stride) => keep(reader(stride))),
      keep((turn) => everyWrite(client, turn)),
      keep((turn) => abandon(url, rude[turn % rude.length] ?? '').then(() => sleep(400))),
      keep(async () => memory.push(await sleep(1000, memoryMb(pid)))),
    ])

    const fifth = (index: number): number =>
      median(memory.slice((index * memory.length) / 5, ((index + 1) * memory.length) / 5))
    report({
      name: `failures among ${calls} reads and the writes beside them`,
      unit: 'calls',
      ours: failures,
      atMost: 0,
    })
    const peer = { name: 'in the second fifth', value: fifth(1) }
    report({ name: 'memory in the last fifth, children included', unit: 'MB', ours: fifth(4), peer, atMost: 1.15 })
  })
}
