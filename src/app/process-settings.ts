import { z } from 'zod'
import { agentSettings, serverSettings } from './settings.ts'

const metricsPort = serverSettings.shape.port
  .unwrap()
  .optional()
  .describe('A port of its own for /metrics and /readyz. Without it there are no metrics.')

export const workerSettings = agentSettings.extend({ host: serverSettings.shape.host, metricsPort })

export const serveSettings = serverSettings.extend({
  metricsPort,
  jobs: z.enum(['on', 'off']).default('on').describe('Whether this server also does the work of daicho worker.'),
})

export type WorkerSettings = z.output<typeof workerSettings>

export type ServeSettings = z.output<typeof serveSettings>
