import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { takeSnapshot } from '../../src/storage/backup/snapshot.ts'
import { openDatabase } from '../../src/storage/database.ts'
import { testSite } from '../support/site.ts'

const add = (db, path, size = 1) =>
  db.transaction().execute((transaction) =>
    transaction
      .insertInto('importedFolders')
      .values({ path, private: 0, organization: 'x'.repeat(size) })
      .execute(),
  )
const paths = async (db) => (await db.selectFrom('importedFolders').select('path').execute()).map(({ path }) => path)

test("at the disk's reserve SQLite refuses rows in bulk, and takes a small change", async () => {
  const { site, close } = await testSite({ database: undefined, diskReserveMb: 2 ** 40 })
  onTestFinished(close)
  await expect(add(site.db, 'bulk', 200_000)).rejects.toThrow('reserve')
  await expect(site.blobs.addFile('LICENSE')).rejects.toThrow('reserve')
  await add(site.db, 'small')
  expect(await paths(site.db)).toEqual(['small'])
})

test('a snapshot keeps to its moment, and is saved while writes go on', async () => {
  const { site, data, close } = await testSite()
  onTestFinished(close)
  await add(site.db, 'before', 5_000_000)
  const snapshot = await takeSnapshot(site.db)
  let [isSaved, written] = [false, 0]
  const saving = snapshot.saveAs(join(data, 'copy')).finally(() => {
    isSaved = true
  })
  while (!isSaved) await add(site.db, `during ${written++}`).then(() => nextTurn())
  await saving.finally(snapshot.close)
  expect(written).toBeGreaterThan(1)
  const copy = await openDatabase(join(data, 'copy'))
  expect(await paths(copy).finally(() => copy.destroy())).toEqual(['before'])
})
