import { hash } from 'node:crypto'
import type { McpSession, Traffic } from '../traffic.ts'
import { Connections } from './connections.ts'

// Counts are unlogged, so a request costs no write to disk and its hash reaches no archive or replica.
const CREATE_TABLES = `select pg_advisory_xact_lock(hashtext('daicho'));
  create table if not exists "callerSalt" as select gen_random_uuid()::text as salt;
  create unlogged table if not exists "requestCounts" (
    minute bigint, caller text, count integer not null, primary key (minute, caller));
  create table if not exists "mcpSessions" (id text primary key, revision text not null, "endsAt" bigint not null)`

/** Shared by all the servers of a site. It has connections of its own, so it never waits its turn among the writers. */
export async function trafficInPostgres(url: string): Promise<Traffic> {
  const connections = new Connections(url, 4)
  const { query } = connections
  await query(CREATE_TABLES)
  const salt = (await query('select salt from "callerSalt"')).rows[0]?.salt
  let sweptMinute = 0

  return {
    async count(caller, minute) {
      if (minute !== sweptMinute) {
        sweptMinute = minute
        // Another server's clock may still be in the minute before.
        await query('delete from "requestCounts" where minute < $1', [minute - 1])
      }
      const { rows } = await query(
        `insert into "requestCounts" as counts values ($1, $2, 1)
          on conflict (minute, caller) do update set count = counts.count + 1 returning count`,
        [minute, hash('sha256', `${salt} ${minute} ${caller}`, 'base64')],
      )
      return rows[0]?.count
    },
    async beginSession({ id, revision, endsAt }, most, now) {
      const { rowCount } = await query(
        `with ended as (delete from "mcpSessions" where "endsAt" <= $4)
          insert into "mcpSessions" select $1, $2, $3 where (select count(*) from "mcpSessions" where "endsAt" > $4) < $5`,
        [id, revision, endsAt, now, most],
      )
      return rowCount === 1
    },
    findSession: async (id) => (await query<McpSession>('select * from "mcpSessions" where id = $1', [id])).rows[0],
    async endSession(id) {
      await query('delete from "mcpSessions" where id = $1', [id])
    },
    close: () => connections.close(),
  }
}
