import { once } from 'node:events'
import type { Site } from '../context/context.ts'
import { createLogger, type Logger } from '../http/logging.ts'
import { startTidying, startWarming, startWork } from './background.ts'
import { type Listening, listenOn } from './listening.ts'
import type { WorkerSettings } from './process-settings.ts'
import { openSite } from './site.ts'

/** What a server or a worker does, beside what both do. */
export interface Duties {
  listen?(site: Site, log: Logger): Promise<Listening>
  works: boolean
  onReady(url: string | undefined): void
}

/** Runs until SIGINT or SIGTERM, then finishes the requests in progress. A second signal ends it at once. */
export async function runProcess(settings: WorkerSettings, { listen, works, onReady }: Duties): Promise<void> {
  const log = createLogger(settings.logLevel)
  const { site, close } = await openSite(settings)
  const stops: (() => unknown)[] = []
  try {
    const server = await listen?.(site, log)
    if (server) stops.push(server.close, startWarming(site))
    let metricsUrl: string | undefined
    if (settings.metricsPort !== undefined) {
      const { app, observe } = (await import('./metrics.ts')).createMetrics(site)
      const monitor = await listenOn(settings.host, settings.metricsPort, '--metrics-port', app.fetch)
      stops.push(monitor.close)
      server?.onRequest(observe)
      metricsUrl = `${monitor.url}/metrics`
    }
    stops.push(startTidying(site, log))
    if (works) stops.push(startWork(site, settings, log))

    const signals = new AbortController()
    const stopped = Promise.any(['SIGINT', 'SIGTERM'].map((name) => once(process, name, { signal: signals.signal })))
    onReady(server?.url)
    if (metricsUrl) console.log(`metrics on ${metricsUrl}`)
    await stopped
    signals.abort()
    log.info('shutting down')
  } finally {
    await Promise.all(stops.map((stop) => stop()))
    await close()
  }
}
