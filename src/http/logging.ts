import type { MiddlewareHandler } from 'hono'
import { type DestinationStream, destination, type Logger, pino } from 'pino'
import type { Env } from './env.ts'

export type { Logger }

/** JSON lines on standard error, written in batches. Standard output belongs to the command. */
export function createLogger(level: string, stream?: DestinationStream): Logger {
  const batched = (): DestinationStream => destination({ dest: 2, sync: false, minLength: 4096, periodicFlush: 250 })
  return pino({ level, base: null }, stream ?? batched())
}

/** A line a request. It holds no address, token or query string. */
export function requestLog(log: Logger): MiddlewareHandler<Env> {
  return async (c, next) => {
    const start = performance.now()
    await next()
    log.info(
      { method: c.req.method, path: c.req.path, status: c.res.status, ms: Math.round(performance.now() - start) },
      'request',
    )
  }
}
