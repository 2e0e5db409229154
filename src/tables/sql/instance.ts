import { availableParallelism } from 'node:os'
import { type OpenDatabase, openDuckDb, quoteText } from '../duckdb.ts'

/** DuckDB shares out a table by groups of this many rows. On fewer, more threads only cost time. */
export const ROW_GROUP = 122_880

/** An empty database in memory, with one thread. It spills to disk only if it is given a folder. */
export async function openInstance(spillFolder = ''): Promise<OpenDatabase> {
  const database = await openDuckDb(':memory:', { memory_limit: '448MB', threads: '1', temp_directory: spillFolder })
  await database.connection.run("SET GLOBAL TimeZone = 'UTC'")
  return database
}

export const MORE_THREADS = `SET threads = ${Math.min(4, availableParallelism())}`

export const attach = (path: string, name: string): string => `ATTACH ${quoteText(path)} AS ${name} (READ_ONLY)`
