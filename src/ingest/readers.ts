import { hash } from 'node:crypto'
import { join } from 'node:path'
import type { TableOverrides, TableProfile } from '../../generated/types.ts'
import { addEntry, removeEntries } from '../catalog/search/entries.ts'
import type { Stores } from '../context/context.ts'
import { isDocumentFormat } from '../documents/extract.ts'
import { IsolationError } from '../isolation/isolation-error.ts'
import { ProcessPool } from '../isolation/process-pool.ts'
import { isTableFormat, TABLE_READER_VERSION } from '../tables/read-tables.ts'
import type * as tasks from './reader-tasks.ts'

/** A stored file, and how to read it. */
export interface FileToRead {
  sha256: string
  format: string
  fileName: string
  overrides: TableOverrides
}

const MEMORY_MB = 2048
const DEADLINE_MS = 60 * 60_000

export function readingIdOf({ sha256, format, overrides }: FileToRead): string {
  return hash('sha256', JSON.stringify([sha256, format, isTableFormat(format) && [overrides, TABLE_READER_VERSION]]))
}

const isFaultOfFile = (error: unknown): error is Error =>
  error instanceof IsolationError ? error.reason !== 'closed' : (error as Error).name === 'UnreadableFile'

/** Turns stored files into tables and search entries, in a process that can be killed. */
export class Readers {
  readonly #stores: Stores
  readonly #pool = new ProcessPool<typeof tasks>({
    module: new URL('./reader-tasks.ts', import.meta.url),
    size: 1,
    memoryMb: MEMORY_MB,
    deadlineMs: DEADLINE_MS,
  })

  constructor(stores: Stores) {
    this.#stores = stores
  }

  /** Stores a file's reading, unless the same bytes have been read the same way. Returns what the publisher should know. */
  async read(file: FileToRead): Promise<string[]> {
    const { db } = this.#stores
    const id = readingIdOf(file)
    const known = await db.selectFrom('readings').select('tableProblem').where('id', '=', id).executeTakeFirst()
    if (known) return known.tableProblem ? [known.tableProblem] : []

    let tables: TableProfile[] = []
    let tableProblem: string | null = null
    try {
      if (isTableFormat(file.format)) tables = await this.#readTables(id, file)
    } catch (error) {
      // A workbook is a document too, and worth keeping without its tables, unless they were asked for.
      if (!isFaultOfFile(error) || !isDocumentFormat(file.format) || Object.keys(file.overrides).length > 0) throw error
      tableProblem = error.message
    }
    await db
      .insertInto('readings')
      .values({ id, tables: JSON.stringify(tables), tableCount: tables.length, tableProblem, indexed: 0 })
      .execute()
    return tableProblem ? [tableProblem] : []
  }

  /** Makes a reading's text searchable. One that was cut short starts again. */
  async index(id: string): Promise<void> {
    const { db, blobs } = this.#stores
    const reading = await db
      .selectFrom('readings')
      .select(['tables', 'tableCount'])
      .where('id', '=', id)
      .where('indexed', '=', 0)
      .executeTakeFirst()
    if (!reading) return
    await db.transaction().execute((transaction) => removeEntries(transaction, id))
    if (reading.tableCount > 0) {
      const tables = { path: await blobs.localPath('tables', id), profiles: JSON.parse(reading.tables) }
      await this.#pool.run('tokenizeTables', tables, {
        onEvent: (tokens) => db.transaction().execute((transaction) => addEntry(transaction, id, 'contents', tokens)),
      })
    }
    await db.updateTable('readings').set({ indexed: 1 }).where('id', '=', id).execute()
  }

  close(): Promise<void> {
    return this.#pool.close()
  }

  #readTables(id: string, { sha256, ...file }: FileToRead): Promise<TableProfile[]> {
    const { blobs } = this.#stores
    return blobs.withScratch(async (folder) => {
      const target = join(folder, 'tables.duckdb')
      const tables = await this.#pool.run('readTables', {
        ...file,
        path: await blobs.localPath('files', sha256),
        target,
      })
      if (tables.length > 0) await blobs.adopt('tables', id, target)
      return tables
    })
  }
}
