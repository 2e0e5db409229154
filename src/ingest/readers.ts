import { hash } from 'node:crypto'
import { join } from 'node:path'
import type { TableOverrides, TableProfile } from '../../generated/types.ts'
import { whyNoText } from '../catalog/documents/find-document.ts'
import { saveDocument, saveEmptyDocument } from '../catalog/documents/save-document.ts'
import { storedDocument } from '../catalog/documents/stored-passages.ts'
import { addEntry, removeEntries } from '../catalog/search/entries.ts'
import type { Stores } from '../context/context.ts'
import { DOCUMENT_READER_VERSION, isDocumentFormat } from '../documents/extract.ts'
import { UnreadableFile } from '../formats/unreadable.ts'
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
const DOCUMENT_DEADLINE_MS = 10 * 60_000
/** No one reads a workbook of this many cells as text, and indexing it so would take longer than all the rest. */
const MOST_CELLS_AS_TEXT = 2_000_000
const TOO_MANY_CELLS = `The workbook has over ${MOST_CELLS_AS_TEXT / 1e6} million cells, too many to read as text. Query its tables instead.`

export function readingIdOf({ sha256, format, overrides }: FileToRead): string {
  const asTables = isTableFormat(format) && [overrides, TABLE_READER_VERSION]
  const asDocument = isDocumentFormat(format) && DOCUMENT_READER_VERSION
  return hash('sha256', JSON.stringify([sha256, format, asTables, asDocument]))
}

export const isFaultOfFile = (error: unknown): error is Error =>
  error instanceof IsolationError ? error.reason !== 'closed' : (error as Error).name === 'UnreadableFile'

/** Turns stored files into tables, text and search entries, in a process that can be killed. */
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
    const { tableProblem } = known ?? (await this.#readAnew(id, file))
    const document = await storedDocument(db, id)
    return [...new Set([tableProblem, document && whyNoText(document)])].filter((note) => typeof note === 'string')
  }

  /** Makes the text in a reading's tables searchable. One that was cut short starts again. */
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

  async #readAnew(id: string, file: FileToRead): Promise<{ tableProblem: string | null }> {
    let tables: TableProfile[] = []
    let tableProblem: string | null = null
    try {
      if (isTableFormat(file.format)) tables = await this.#readTables(id, file)
    } catch (error) {
      // A workbook is a document too, and worth keeping without its tables, unless they were asked for.
      if (!isFaultOfFile(error) || !isDocumentFormat(file.format) || Object.keys(file.overrides).length > 0) throw error
      tableProblem = error.message
    }
    // A workbook's text holds all that its tables do, so it is indexed once.
    const indexed = isDocumentFormat(file.format) && (await this.#readDocument(id, file, tables)) ? 1 : 0
    await this.#stores.db
      .insertInto('readings')
      .values({ id, tables: JSON.stringify(tables), tableCount: tables.length, tableProblem, indexed })
      .execute()
    return { tableProblem }
  }

  /** Stores the text, or else the reason why there is none. True where it stored the text. */
  async #readDocument(id: string, { sha256, format }: FileToRead, tables: TableProfile[]): Promise<boolean> {
    const { db, blobs } = this.#stores
    const cells = tables.reduce((sum, { rowCount, columns }) => sum + rowCount * columns.length, 0)
    const file = { path: await blobs.localPath('files', sha256), format }
    try {
      if (cells > MOST_CELLS_AS_TEXT) throw new UnreadableFile(TOO_MANY_CELLS)
      await saveDocument(db, id, (onEvent) =>
        this.#pool.run('readDocument', file, { onEvent, deadlineMs: DOCUMENT_DEADLINE_MS }),
      )
      return true
    } catch (error) {
      if (!isFaultOfFile(error)) throw error
      const stopped = `Extracting its text was stopped. ${error.message} Split it into smaller files.`
      await saveEmptyDocument(db, id, error instanceof IsolationError ? stopped : error.message)
      return false
    }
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
