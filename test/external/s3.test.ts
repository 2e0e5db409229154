import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { Blobs } from '../../src/storage/blobs.ts'
import { StoreUnavailable } from '../../src/storage/faults.ts'
import { Scratch } from '../../src/storage/scratch.ts'
import { Bucket } from '../../src/storage/shelves/bucket.ts'
import { FolderShelves } from '../../src/storage/shelves/folder.ts'
import { S3Shelves } from '../../src/storage/shelves/s3.ts'
import { startS3 } from '../support/services.ts'
import { testStorage } from '../support/stores.ts'

let s3
let folder
beforeAll(async () => {
  s3 = await startS3()
  folder = await mkdtemp(join(tmpdir(), 'daicho-test-'))
})
afterAll(async () => {
  await s3.remove()
  await rm(folder, { recursive: true })
})

/** One machine's view of a bucket. */
async function machine(address = testStorage(s3.url), cache = { bytes: 2 ** 30 }) {
  const data = await mkdtemp(join(folder, 'machine-'))
  const bucket = new Bucket({ s3Region: 'us-east-1', ...address })
  const blobs = new Blobs(data, { shelves: new S3Shelves(bucket, new Scratch(data), { folder: data, ...cache }) })
  const add = async (bytes) => {
    await writeFile(join(data, 'source'), bytes)
    return (await blobs.addFile(join(data, 'source'))).sha256
  }
  return { bucket, blobs, add, cached: async () => (await new FolderShelves(data).list('files')).sort() }
}

test.each([0, 1000, 35_000_000])('%i bytes stored by one machine are read whole by another', async (size) => {
  const address = testStorage(s3.url)
  const [first, second, bytes] = [await machine(address), await machine(address), randomBytes(size)]
  const name = await first.add(bytes)
  expect(bytes.equals(await buffer(await second.blobs.read('files', name)))).toBe(true)
  expect(bytes.equals(await readFile(await second.blobs.localPath('files', name)))).toBe(true)
  if (size > 0)
    expect(await buffer(await second.blobs.read('files', name, { start: 5, end: 9 }))).toEqual(bytes.subarray(5, 10))
})

test('a listing goes through every page, and keeps to its own site', async () => {
  const { bucket, add } = await machine()
  await (await machine()).add('of another site')
  const names = [await add('a'), await add('b'), await add('c')]
  const keys = []
  for await (const page of bucket.list('files/', 2)) keys.push(...page)
  expect(keys.map((key) => key.slice(-64))).toEqual(names.sort())
})

test('the cache keeps what was last used, under its cap, and fetches the rest again', async () => {
  const { blobs, add, cached } = await machine(undefined, { bytes: 2500, graceMs: 100 })
  const names = []
  for (const letter of 'abc') {
    if (letter === 'c') await blobs.localPath('files', names[0])
    names.push(await add(letter.repeat(1000)))
    await sleep(20)
  }
  await expect.poll(cached, { timeout: 5000 }).toEqual([names[0], names[2]].sort())
  expect(await readFile(await blobs.localPath('files', names[1]), 'utf8')).toBe('b'.repeat(1000))
})

test('a machine drops its copy of what another has removed', async () => {
  const address = testStorage(s3.url)
  const [first, second] = [await machine(address), await machine(address)]
  const [kept, purged] = [await first.add('kept'), await first.add('purged')]
  await second.blobs.remove('files', purged)
  await first.blobs.shelves.dropStaleCopies()
  expect(await first.cached()).toEqual([kept])
  expect(await first.blobs.has('files', purged)).toBe(false)
})

test('a wrong key is named as a fault of the settings', async () => {
  const { add } = await machine({ ...testStorage(s3.url), s3SecretKey: 'wrong' })
  await expect(add('a')).rejects.toThrow(/403 SignatureDoesNotMatch.*--s3 settings/)
})

test('an endpoint that never answers is given up', async () => {
  const silent = createServer(() => {}).listen(0, '127.0.0.1')
  onTestFinished(() => silent.close().closeAllConnections())
  await once(silent, 'listening')
  const { blobs } = await machine(testStorage(`http://key:secret@127.0.0.1:${silent.address().port}/daicho`))
  await expect(blobs.read('files', 'a')).rejects.toThrow(StoreUnavailable)
})
