import { join } from 'node:path'
import { openDuckDb, quoteText } from '../../../src/tables/duckdb.ts'
import { daicho, run } from '../harness/programs.ts'

export interface Sales {
  resourceId: string
  /** The same rows, for a peer. */
  parquet: string
}

export const serve = (scratch: string) =>
  daicho('serve', '--data', join(scratch, 'data'), '--port', '0', '--rate-limit', 'off', '--log-level', 'error')

/** Makes a table of eight mixed columns, and imports it as CSV. */
export async function importSales(scratch: string, rows: number): Promise<Sales> {
  const [csv, parquet] = [join(scratch, `sales-${rows}.csv`), join(scratch, `sales-${rows}.parquet`)]
  const { connection, close } = await openDuckDb(':memory:')
  await connection.run(`
    CREATE VIEW sales AS SELECT
      range + 1 AS id,
      '地域' || hash(range, 1) % 47 AS region,
      '第' || hash(range, 2) % 20000 || '号店' AS shop,
      ['food', 'tools', 'books', 'clothes'][1 + range % 4] AS kind,
      DATE '2015-01-01' + (hash(range, 3) % 3650)::INTEGER AS day,
      (hash(range, 4) % 100)::BIGINT AS quantity,
      (hash(range, 5) % 1000000 / 100)::DECIMAL(8, 2) AS price,
      'Delivered to gate ' || hash(range, 6) % 5000 AS remark
    FROM range(${rows});
    COPY sales TO ${quoteText(csv)};
    COPY sales TO ${quoteText(parquet)}`)
  close()
  const { stdout } = await run(daicho('import', csv, '--data', join(scratch, 'data'), '--json'))
  return { parquet, resourceId: JSON.parse(stdout).resourceId }
}
