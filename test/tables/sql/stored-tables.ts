import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { Blobs } from '../../../src/storage/blobs.ts'
import { openDuckDb } from '../../../src/tables/duckdb.ts'
import { createSqlEngine } from '../../../src/tables/sql/engine.ts'

/** A folder for one test file, in which to make tables from SQL and engines to read them. */
export function workshop() {
  const folder = mkdtempSync(join(tmpdir(), 'daicho-sql-'))
  const engines = []
  let files = 0
  afterAll(async () => {
    await Promise.all(engines.map((engine) => engine.close()))
    rmSync(folder, { recursive: true })
  })
  return {
    folder,
    engine(limits = {}) {
      engines.push(createSqlEngine({ blobs: new Blobs(folder), ...limits }))
      return engines.at(-1)
    },
    async table(select) {
      const path = join(folder, `${files++}.duckdb`)
      const { connection, close } = await openDuckDb(path)
      await connection.run(`CREATE TABLE t0 AS SELECT 'other sheet' AS secret; CREATE TABLE t1 AS ${select}`)
      const described = (await connection.runAndReadAll('DESCRIBE t1')).getRows()
      const [[count]] = (await connection.runAndReadAll('SELECT count(*) FROM t1')).getRows()
      close()
      return { path, index: 1, rowCount: Number(count), columns: described.map(([name, type]) => ({ name, type })) }
    },
  }
}
