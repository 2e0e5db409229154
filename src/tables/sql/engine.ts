import type { Cell, Result, SqlEngine, StoredTable } from '../../context/sql.ts'
import { ProcessPool } from '../../isolation/process-pool.ts'
import type { Blobs } from '../../storage/blobs.ts'
import { exportOpening, exportStatement } from './export-formats.ts'
import { defaultLimits, type Limits } from './limits.ts'
import { busy, toProblem } from './problems.ts'
import type { PackedResult } from './result.ts'
import type * as sandbox from './sandbox.ts'
import { countMatches, rowsThatFit, selectPage } from './selection.ts'
import { spool } from './spool.ts'
import type * as trusted from './trusted.ts'

export interface SqlEngineOptions extends Partial<Limits> {
  blobs: Pick<Blobs, 'withScratch'>
}

function explained<T>(work: Promise<T>, tables: StoredTable[]): Promise<T> {
  return work.catch((error) => Promise.reject(toProblem(error, tables)))
}

function unpack({ rowsJson, columns, cutBy }: PackedResult): Result {
  return { columns, cutBy, rows: JSON.parse(rowsJson) as Cell[][] }
}

export function createSqlEngine({ blobs, ...options }: SqlEngineOptions): SqlEngine & { close(): Promise<void> } {
  const { parallel, maxExports, exportDeadlineMs, exportStallMs, ...limits } = { ...defaultLimits, ...options }
  const poolOf = (module: string) => ({ ...limits, size: parallel, module: new URL(module, import.meta.url) })
  // Three pools, so that slow statements hold up neither pages nor exports.
  const statements = new ProcessPool<typeof sandbox>(poolOf('./sandbox.ts'))
  const pages = new ProcessPool<typeof trusted>(poolOf('./trusted.ts'))
  const copies = new ProcessPool<typeof trusted>({ ...poolOf('./trusted.ts'), size: 2, deadlineMs: exportDeadlineMs })
  let openExports = 0

  return {
    async query(sql, named, limits, signal) {
      const tables = Object.entries(named).map(([alias, { columns, ...table }]) => ({
        alias,
        ...table,
        width: columns.length,
      }))
      return unpack(await explained(statements.run('query', { sql, tables, limits }, { signal }), Object.values(named)))
    },

    async page(selection, { offset, maxRows, maxBytes }, signal) {
      const { table, fields, filter } = selection
      const limits = { maxBytes, maxRows: Math.min(maxRows, rowsThatFit(selection)) }
      const rows = selectPage(selection, offset, limits.maxRows)
      const job = { path: table.path, rows, count: filter && countMatches(selection), offset, limits }
      const { total = table.rowCount, ...result } = await explained(pages.run('page', job, { signal }), [table])
      return { ...unpack(result), columns: fields.map(({ name, type }) => ({ name, type })), total }
    },

    async export(selection, format) {
      if (openExports >= maxExports) throw busy()
      const { table } = selection
      const write = async (target: string, signal: AbortSignal): Promise<void> => {
        const job = { ...exportStatement(selection, format, target), path: table.path, target }
        await explained(copies.run('copy', job, { signal }), [table])
      }
      const { started, ended } = spool(blobs, {
        write,
        opening: exportOpening(selection, format),
        stallMs: exportStallMs,
      })
      openExports++
      ended.then(() => openExports--)
      return started
    },

    async close() {
      await Promise.all([statements.close(), pages.close(), copies.close()])
    },
  }
}
