// The peer: for each query it loads a Parquet file into a new DuckDB in memory, locks that, and answers.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { openDuckDb, quoteText } from '../../../src/tables/duckdb.ts'

const [parquet = ''] = process.argv.slice(2)

const server = createServer(async (request, response) => {
  const { sql } = (await json(request)) as { sql: string }
  const { connection, close } = await openDuckDb(':memory:')
  await connection.run(`CREATE TABLE data AS FROM ${quoteText(parquet)};
    SET enable_external_access = false;
    SET lock_configuration = true`)
  response.end(JSON.stringify({ rows: (await connection.runAndReadAll(sql)).getRowsJson() }))
  close()
})
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`))
