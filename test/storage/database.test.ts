import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'kysely'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { openDatabase } from '../../src/storage/database.ts'
import { withLease } from '../../src/storage/lease.ts'
import { dropDatabase, testDatabase } from '../support/stores.ts'

let folder
let location
let opened
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'daicho-test-'))
  location = (await testDatabase()) ?? join(folder, 'daicho.sqlite')
  opened = []
})
afterEach(async () => {
  for (const db of opened) await db.destroy()
  if (location.startsWith('postgres')) await dropDatabase(location)
  await rm(folder, { recursive: true })
})

async function open() {
  const db = await openDatabase(location)
  opened.push(db)
  return db
}
const addFolder = (db, path) =>
  db.insertInto('importedFolders').values({ path, private: 0, organization: path }).execute()
const folders = async (db) =>
  (await db.selectFrom('importedFolders').select('path').orderBy('path').execute()).map(({ path }) => path)

test('several that open a new store at once all get it migrated', async () => {
  const [first, second] = await Promise.all(Array.from({ length: 6 }, open))
  await addFolder(first, 'a')
  expect(await folders(second)).toEqual(['a'])
})

test('a store from a newer release is refused untouched', async () => {
  const db = await openDatabase(location)
  await sql`insert into kysely_migration values ('9999-future', '2099-01-01')`.execute(db)
  await db.destroy()
  const bytes = () => readFile(location, 'hex').catch(() => 'not a file')
  const before = await bytes()
  await expect(open()).rejects.toThrow('newer release')
  expect((await bytes()) === before).toBe(true)
})

test('while another connection writes, reads go on and a write waits without blocking the thread', async () => {
  const [db, other] = [await open(), await open()]
  const transaction = await other.startTransaction().execute()
  await addFolder(transaction, 'a')
  const waiting = addFolder(db, 'b')
  await sleep(50)
  expect([await folders(db), await folders(other)].flat()).not.toContain('a')
  await transaction.commit().execute()
  await waiting
  expect(await folders(db)).toEqual(['a', 'b'])
})

test('a failed transaction leaves nothing, and the next one runs', async () => {
  const db = await open()
  await expect(
    db.transaction().execute((transaction) => addFolder(transaction, 'a').then(() => addFolder(transaction, 'a'))),
  ).rejects.toThrow()
  await db.transaction().execute((transaction) => addFolder(transaction, 'b'))
  expect(await folders(db)).toEqual(['b'])
})

test('transactions that read and then write lose no update, whichever process they are in', async () => {
  const both = [await open(), await open()]
  await addFolder(both[0], 'a')
  const lengthen = (db) =>
    db.transaction().execute(async (transaction) => {
      const { organization } = await transaction.selectFrom('importedFolders').select('organization').executeTakeFirst()
      await transaction
        .updateTable('importedFolders')
        .set({ organization: `${organization}a` })
        .execute()
    })
  await Promise.all(Array.from({ length: 20 }, (_, index) => lengthen(both[index % 2])))
  expect(
    (await both[0].selectFrom('importedFolders').select('organization').executeTakeFirst()).organization,
  ).toHaveLength(21)
})

test('text sorts by its bytes', async () => {
  const db = await open()
  for (const id of ['あ', 'a-b', 'B', 'aa']) await addFolder(db, id)
  expect(await folders(db)).toEqual(['B', 'a-b', 'aa', 'あ'])
})

test('a lease has one holder at a time', async () => {
  const events = []
  const hold = async (db) =>
    withLease(db, 'work', async () => {
      events.push('start')
      await sleep(50)
      events.push('end')
    })
  await Promise.all([await open(), await open()].map(hold))
  expect(events).toEqual(['start', 'end', 'start', 'end'])
})

test('an expired lease is taken over, and its old holder cannot publish', async () => {
  const db = await open()
  const stalled = withLease(db, 'work', async (lease) => {
    await db.updateTable('leases').set({ expiresAt: 0 }).execute()
    await withLease(db, 'work', async () => {})
    await lease.confirm(db)
  })
  await expect(stalled).rejects.toThrow('took over')
})
