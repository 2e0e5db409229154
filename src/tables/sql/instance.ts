import { availableParallelism } from 'node:os'
import { type OpenDatabase, openDuckDb, quoteText } from '../duckdb.ts'

/** DuckDB shares out a table by groups of this many rows. */
export const ROW_GROUP = 122_880

/** An empty database in memory, with one thread. It spills to disk only if it is given a folder. */
export const openInstance = (spillFolder = ''): Promise<OpenDatabase> =>
  openDuckDb(':memory:', { memory_limit: '448MB', threads: '1', temp_directory: spillFolder })

export const MORE_THREADS = `SET threads = ${Math.min(4, availableParallelism())}`

export const attach = (path: string, name: string): string =>
  `ATTACH ${quoteText(path)} AS ${name} (TYPE duckdb, READ_ONLY)`
