import { randomUUID } from 'node:crypto'
import pg from 'pg'

export async function onPostgres(url, statement) {
  const client = new pg.Client(url)
  await client.connect()
  return (await client.query(statement).finally(() => client.end())).rows
}

/** With DAICHO_TEST_POSTGRES set to a server's URL, each test site gets a database of its own there. */
export async function testDatabase(server = process.env.DAICHO_TEST_POSTGRES) {
  if (!server) return undefined
  const name = `test_${randomUUID().replaceAll('-', '')}`
  await onPostgres(server, `create database ${name}`)
  return new URL(name, server).href
}

export async function dropDatabase(url) {
  if (url) await onPostgres(new URL('postgres', url).href, `drop database ${new URL(url).pathname.slice(1)} (force)`)
}

/** With DAICHO_TEST_S3 set to `http://KEY:SECRET@HOST/BUCKET`, each test site gets a folder of its own there. */
export function testStorage(bucket = process.env.DAICHO_TEST_S3) {
  if (!bucket) return {}
  const { origin, pathname, username, password } = new URL(bucket)
  return {
    storage: `s3:/${pathname}/${randomUUID()}`,
    s3Endpoint: origin,
    s3AccessKey: username,
    s3SecretKey: password,
  }
}
