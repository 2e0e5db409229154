import { hash } from 'node:crypto'
import { Readable } from 'node:stream'
import { afterAll, beforeEach, expect, test } from 'vitest'
import { receiveFile } from '../../../src/catalog/resources/receive-file.ts'
import { holdingFiles } from '../../../src/catalog/writing.ts'
import { testSite } from '../../support/site.ts'
import { startMockS3 } from './mock.ts'

const s3 = await startMockS3()
const t = await testSite(s3.settings)
beforeEach(s3.reset)
afterAll(() => t.close().then(s3.close))

const receive = (text, claim = async () => {}) => receiveFile(t.site, Readable.from([Buffer.from(text)]), 100, claim)
const isStored = (text) => s3.objects.has(`/open/site/files/${hash('sha256', text)}`)
const refuse = () => Promise.reject(new Error('Refused.'))

/** Holds back the reply to the first write, until the function that this gives is called. */
async function whileSending(start) {
  let finish
  s3.answer = (request, usual) => {
    if (request.method !== 'PUT' || finish) return undefined
    const reply = usual()
    return new Promise((resolve) => {
      finish = () => resolve(reply)
    })
  }
  const started = start()
  await expect.poll(() => finish).toBeDefined()
  return () => Promise.resolve(finish()).then(() => started)
}

test('an upload does not wait while another is being sent to the bucket', async () => {
  const finish = await whileSending(() => receive('slow'))
  await receive('quick')
  await finish()
  expect([isStored('slow'), isStored('quick')]).toEqual([true, true])
})

test('a file that is collected before it is claimed is sent again', async () => {
  const finish = await whileSending(() => receive('swept', async () => isStored('swept')))
  await holdingFiles(t.site, () => t.site.blobs.remove('files', hash('sha256', 'swept')))
  expect(await finish()).toBe(true)
})

test('a refused file is not kept', async () => {
  await expect(receive('refused', refuse)).rejects.toThrow('Refused.')
  expect(isStored('refused')).toBe(false)
})

test('a refused file stays if the same bytes were given a version while it was being sent', async () => {
  const finish = await whileSending(() => receive('shared', refuse))
  await t.write({ 'same.bin': 'shared' })
  await t.import('same.bin')
  await expect(finish()).rejects.toThrow('Refused.')
  expect(isStored('shared')).toBe(true)
})
