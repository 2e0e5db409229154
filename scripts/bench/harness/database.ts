import { randomUUID } from 'node:crypto'
import pg from 'pg'

/** The URL of a PostgreSQL server on this machine, with pgvector. Benchmarks that need one are left out without it. */
export const postgresServer = process.env.DAICHO_BENCH_POSTGRES

export async function runStatement(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url)
  await client.connect()
  await client.query(statement).finally(() => client.end())
}

/** Lends the URL of a new database on a server. */
export async function withDatabase<T>(server: string, work: (url: string) => Promise<T>): Promise<T> {
  const name = `bench_${randomUUID().replaceAll('-', '')}`
  await runStatement(server, `create database ${name}`)
  return work(new URL(name, server).href).finally(() => runStatement(server, `drop database ${name} (force)`))
}
