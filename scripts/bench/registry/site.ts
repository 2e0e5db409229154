import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import pg from 'pg'
import { DATABASE_FILE } from '../../../src/storage/layout.ts'
import { daicho, run } from '../harness/programs.ts'
import type { Usage } from '../harness/usage.ts'
import { writeCity } from './city.ts'

/** A site that holds the made-up city. */
export interface CitySite {
  /** The flags that name its stores. */
  flags: string[]
  /** A SQLite file or a PostgreSQL URL. */
  database: string
  /** Of the whole of `registry import`: reading, joining, and publishing back to the catalog. */
  usage: Usage
}

async function onServer(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url)
  await client.connect()
  await client.query(statement).finally(() => client.end())
}

/** Builds a site in a folder, lends it to `work`, and removes it. With a PostgreSQL server's URL it has a database there. */
export async function withCity<T>(
  { folder, buildings, server }: { folder: string; buildings: number; server?: string },
  work: (site: CitySite) => Promise<T>,
): Promise<T> {
  const [data, name] = [join(folder, 'data'), `bench_${randomUUID().replaceAll('-', '')}`]
  const database = server ? new URL(name, server).href : join(data, DATABASE_FILE)
  const flags = ['--data', data, ...(server ? ['--database', database] : [])]
  if (server) await onServer(server, `create database ${name}`)
  try {
    const files = writeCity(join(folder, 'sources'), buildings)
    const { stdout, ...usage } = await run(daicho('registry', 'import', '--json', ...flags, ...files))
    await rm(join(folder, 'sources'), { recursive: true })
    return await work({ flags, database, usage })
  } finally {
    await rm(folder, { recursive: true, force: true })
    if (server) await onServer(server, `drop database ${name} (force)`)
  }
}
