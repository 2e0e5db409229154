import { randomUUID } from 'node:crypto'
import { appendFileSync, createReadStream } from 'node:fs'
import { join } from 'node:path'
import type { Row } from '../grid.ts'

const BATCH_CHARACTERS = 256 * 1024

/** Keeps rows on disk, for formats that are slow to parse twice and tell their shape only at their end. */
export class RowSpool {
  private readonly path: string
  private batch: Row[] = []
  private characters = 0
  private spilled = false

  constructor(folder: string) {
    this.path = join(folder, `${randomUUID()}.rows`)
  }

  add(row: Row): void {
    this.batch.push(row)
    for (const cell of row.cells) this.characters += cell.length + 8
    if (this.characters < BATCH_CHARACTERS) return
    appendFileSync(this.path, `${JSON.stringify(this.batch)}\n`)
    this.batch = []
    this.characters = 0
    this.spilled = true
  }

  async *batches(): AsyncIterable<Row[]> {
    if (this.spilled) yield* this.spilledBatches()
    yield this.batch
  }

  private async *spilledBatches(): AsyncIterable<Row[]> {
    let pending = ''
    for await (const chunk of createReadStream(this.path, { encoding: 'utf8', highWaterMark: BATCH_CHARACTERS })) {
      const lines: string[] = chunk.split('\n')
      lines[0] = pending + lines[0]
      pending = lines.pop() ?? ''
      for (const line of lines) yield JSON.parse(line)
    }
  }
}
