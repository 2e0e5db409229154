import { randomUUID } from 'node:crypto'
import pg from 'pg'

/** The URL of a PostgreSQL server on this machine, with pgvector. Benchmarks that need one are left out without it. */
export const postgresServer = process.env.DAICHO_BENCH_POSTGRES

const OWN = 'benchmark'

/** The URL for the benchmark's own writes, which are not counted as the server's. */
export const asOwn = (url: string): string => `${url}?application_name=${OWN}`

const nameOf = (url: string): string => new URL(url).pathname.slice(1)

export async function runStatement(url: string, statement: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url)
  await client.connect()
  return (await client.query(statement).finally(() => client.end())).rows
}

/** The processes that serve a database's clients, but for this process's own connections. */
export async function backendsOf(url: string): Promise<number[]> {
  const others = `select pid from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and application_name <> '${OWN}'
      and pid <> pg_backend_pid()`
  return (await runStatement(url, others)).map(({ pid }) => pid)
}

/** Lends the URL of a new database on a server: an empty one, or a copy of one that no one has open. */
export async function withDatabase<T>(
  server: string,
  work: (url: string) => Promise<T>,
  original?: string,
): Promise<T> {
  const name = `bench_${randomUUID().replaceAll('-', '')}`
  await runStatement(
    server,
    `create database ${name} ${original ? `template ${nameOf(original)} strategy file_copy` : ''}`,
  )
  return work(new URL(name, server).href).finally(() => runStatement(server, `drop database ${name} (force)`))
}
