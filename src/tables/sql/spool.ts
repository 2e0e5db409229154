import { EventEmitter, once } from 'node:events'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Blobs } from '../../storage/blobs.ts'

const PIECE_BYTES = 256 * 1024
const POLL_MS = 10

export interface SpoolJob {
  opening: string
  write(target: string, signal: AbortSignal): Promise<void>
  stallMs: number
}

/** Yields a file's bytes while it is being written. Stopping early stops the writer. */
async function* follow(target: string, write: SpoolJob['write']): AsyncGenerator<Uint8Array> {
  const file = await open(target, 'w+')
  const stop = new AbortController()
  let written = false
  const writing = write(target, stop.signal)
  const settled = writing.catch(() => {}).then(() => (written = true))
  try {
    for (let buffer = Buffer.alloc(PIECE_BYTES); ; ) {
      const complete = written
      if (complete) await writing
      const { bytesRead } = await file.read(buffer)
      if (bytesRead > 0) {
        yield buffer.subarray(0, bytesRead)
        buffer = Buffer.alloc(PIECE_BYTES)
      } else if (complete) return
      else await sleep(POLL_MS)
    }
  } finally {
    stop.abort()
    await Promise.all([settled, file.close()])
  }
}

/**
 * Streams a file through the disk as it is written, so that a slow reader holds no process and no memory.
 * `started` waits for the first bytes, which lets an early failure be answered as one. `ended` never rejects.
 */
export function spool(
  blobs: Pick<Blobs, 'withScratch'>,
  { opening, write, stallMs }: SpoolJob,
): { started: Promise<ReadableStream<Uint8Array>>; ended: Promise<unknown> } {
  let pipe: TransformStreamDefaultController<Uint8Array> | undefined
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      pipe = controller
    },
  })
  const writer = writable.getWriter()
  const send = async (bytes: Uint8Array): Promise<void> => {
    const stall = setTimeout(() => pipe?.error(new Error('The download stalled.')), stallMs).unref()
    await writer.write(bytes).finally(() => clearTimeout(stall))
  }
  const progress = new EventEmitter()
  const started = once(progress, 'started').then(() => readable)
  let isStarted = false
  const start = async (): Promise<void> => {
    if (isStarted) return
    isStarted = progress.emit('started')
    if (opening) await send(Buffer.from(opening))
  }
  const ended = blobs
    .withScratch(async (folder) => {
      for await (const bytes of follow(join(folder, 'export'), write)) await start().then(() => send(bytes))
      await start()
    })
    .then(() => writer.close())
    .catch((error) => (isStarted ? pipe?.error(error) : progress.emit('error', error)))
  return { started, ended }
}
