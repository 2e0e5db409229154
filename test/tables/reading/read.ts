import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readTables } from '../../../src/tables/read-tables.ts'
import { tableRows } from '../../../src/tables/table-rows.ts'

export async function inFolder(work) {
  const folder = await mkdtemp(join(tmpdir(), 'daicho-tables-'))
  try {
    return await work(folder)
  } finally {
    await rm(folder, { recursive: true })
  }
}

/** Each table's profile, with its `names`, `types` and `rows`. */
export function readPath(path, format, overrides = undefined) {
  return inFolder(async (folder) => {
    const target = join(folder, 'tables.duckdb')
    const tables = []
    for (const [index, profile] of (await readTables({ path, format, target, overrides })).entries()) {
      const names = profile.columns.map(({ name }) => name)
      const rows = []
      for await (const row of tableRows(target, index)) rows.push(names.map((name) => row[name]))
      tables.push({ ...profile, names, types: profile.columns.map(({ type }) => type), rows })
    }
    return tables
  })
}

export function readAll(content, format, overrides = undefined) {
  return inFolder(async (folder) => {
    await writeFile(join(folder, 'blob'), content)
    return readPath(join(folder, 'blob'), format, overrides)
  })
}

export const readCsv = async (content, overrides = undefined) => (await readAll(content, 'csv', overrides))[0]

export const lines = (...rows) => `${rows.join('\n')}\n`

/** The profile and `values` of a column with these cells. */
export async function readColumn(cells, { heading = 'value', separator = ',', type = undefined } = {}) {
  const rows = cells.map((cell, index) => `row ${index}${separator}"${cell.replaceAll('"', '""')}"`)
  const overrides = type && { types: { [heading]: type } }
  const table = await readCsv(lines(`label${separator}${heading}`, ...rows), overrides)
  return { ...table.columns[1], values: table.rows.map((row) => row[1]) }
}
