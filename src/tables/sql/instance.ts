import { availableParallelism } from 'node:os'
import { type OpenDatabase, openDuckDb, quoteText } from '../duckdb.ts'

/** An empty database in memory. It spills to disk only if it is given a folder. */
export async function openInstance(spillFolder = ''): Promise<OpenDatabase> {
  const database = await openDuckDb(':memory:', {
    memory_limit: '448MB',
    threads: String(Math.min(4, availableParallelism())),
    temp_directory: spillFolder,
  })
  await database.connection.run("SET GLOBAL TimeZone = 'UTC'")
  return database
}

export const attach = (path: string, name: string): string => `ATTACH ${quoteText(path)} AS ${name} (READ_ONLY)`
