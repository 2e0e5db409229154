import type { MiddlewareHandler } from 'hono'
import { type DestinationStream, destination, type Logger, pino } from 'pino'
import type { Env } from './env.ts'

export type { Logger }

/** Given text, the library would measure the whole batch again for each line. */
function batched(): DestinationStream {
  const sizes = { minLength: 32_768, maxWrite: 65_536 }
  const sink: { write(line: Buffer | string): void } = destination({
    dest: 2,
    sync: false,
    contentMode: 'buffer',
    periodicFlush: 250,
    ...sizes,
  })
  return { write: (line) => sink.write(Buffer.from(line)) }
}

/** JSON lines on standard error, written in batches. Standard output belongs to the command. */
export function createLogger(level: string, stream?: DestinationStream): Logger {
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
