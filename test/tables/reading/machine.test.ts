import { execFileSync } from 'node:child_process'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openDuckDb, quoteText } from '../../../src/tables/duckdb.ts'
import { readTables } from '../../../src/tables/read-tables.ts'
import { inFolder } from './read.ts'

test("a folder's name is not taken as a pattern", () =>
  inFolder(async (root) => {
    const { connection, close } = await openDuckDb(':memory:')
    const names = ['a1', 'a*', 'a[1]']
    for (const [index, name] of names.entries()) {
      await mkdir(join(root, name))
      await connection.run(`COPY (SELECT ${index} AS n) TO ${quoteText(join(root, name, 'parquet'))} (FORMAT parquet)`)
      await writeFile(join(root, name, 'csv'), `n\n${index}\n`)
    }
    close()
    for (const [index, name] of names.entries()) {
      for (const format of ['parquet', 'csv']) {
        const path = join(root, name, format)
        const tables = await readTables({ path, format, target: `${path}.duckdb` })
        expect(tables).toMatchObject([{ rowCount: 1, columns: [{ max: String(index) }] }])
      }
    }
  }))

test('a stored file has the format of DuckDB 1.0, whichever release writes it', () =>
  inFolder(async (folder) => {
    const [path, target] = [join(folder, 'a'), join(folder, 'b')]
    await writeFile(path, 'n\n1\n')
    await readTables({ path, format: 'csv', target })
    expect((await readFile(target)).readBigUInt64LE(12)).toBe(64n)
  }))

test("times do not depend on the machine's zone or calendar", () => {
  const script = `import { openDuckDb, selectText } from './src/tables/duckdb.ts'
    const { connection } = await openDuckDb(':memory:')
    console.log(String(await selectText(connection, "SELECT TIMESTAMPTZ '2024-01-01 00:00:00Z'::VARCHAR")))`
  const env = { ...process.env, TZ: 'Asia/Bangkok', LC_ALL: 'th_TH.UTF-8' }
  const printed = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], { env })
  expect(String(printed).trim()).toBe('2024-01-01 00:00:00+00')
})
