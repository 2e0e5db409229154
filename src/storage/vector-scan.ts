import Sqlite from 'better-sqlite3'
import { load } from 'sqlite-vec'
import { type Cut, type Neighbour, nearestGroups } from './vector-index.ts'

interface Scan extends Cut {
  path: string
  sql: string
  parameters: readonly unknown[]
}

/** Runs in a child process: a scan reads every vector, which would hold up other requests. */
export function scan({ path, sql, parameters, ...cut }: Scan): Neighbour[] {
  const sqlite = new Sqlite(path, { readonly: true })
  try {
    load(sqlite)
    return nearestGroups(sqlite.prepare<unknown[], Neighbour>(sql).all(parameters), cut)
  } finally {
    sqlite.close()
  }
}
