import type { IncomingMessage, ServerResponse } from 'node:http'
import { Hono } from 'hono'
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import type { Stores } from '../context/context.ts'
import { readiness, readinessHandler } from '../http/readiness.ts'

/** The first that fits. A caller chooses the path, so it is never a label itself. */
const SURFACES: [string, RegExp][] = [
  ['mcp', /^(\/api|\/japan)?\/mcp\b/],
  ['registry', /^\/japan\/api\//],
  ['catalog', /^\/api\/v1\//],
  ['ckan', /^\/api\//],
  ['odata', /^\/odata\//],
  ['health', /^\/(healthz|readyz)/],
]

export interface Metrics {
  /** Serves `/metrics` and `/readyz`. */
  app: Hono
  observe(request: IncomingMessage, response: ServerResponse): void
}

export function createMetrics(stores: Stores): Metrics {
  const registry = new Registry()
  const registers = [registry]
  collectDefaultMetrics({ register: registry })
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `daicho_${name}`, help, labelNames, registers })
  const requests = new Histogram({
    name: 'daicho_request_seconds',
    help: 'The time from a request to the end of its reply.',
    labelNames: ['surface', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 15],
    registers,
  })
  const up = gauge('store_up', 'Whether a store answers.', 'store')
  const jobs = gauge('jobs', "The site's jobs that are not done.", 'status')
  const room = gauge('disk_room_bytes', 'The free space in the data directory, less its reserve.')
  const askStores = readiness(stores)

  async function measure(): Promise<void> {
    const answering = await askStores()
    for (const [store, answers] of Object.entries(answering)) up.set({ store }, Number(answers))
    room.set((await stores.blobs.room()).bytes)
    jobs.reset()
    if (!answering.database) return
    const counts = await stores.db
      .selectFrom('jobs')
      .select(({ fn }) => ['status', fn.countAll<number>().as('count')])
      .groupBy('status')
      .execute()
    for (const status of ['queued', 'running', 'failed'])
      jobs.set({ status }, counts.find((row) => row.status === status)?.count ?? 0)
  }

  return {
    app: new Hono().get('/readyz', readinessHandler(stores)).get('/metrics', async (c) => {
      await measure()
      return c.text(await registry.metrics(), 200, { 'Content-Type': registry.contentType })
    }),
    observe({ url = '' }, response) {
      const end = requests.startTimer({ surface: SURFACES.find(([, path]) => path.test(url))?.[0] ?? 'page' })
      response.once('close', () => end({ status: response.statusCode }))
    },
  }
}
