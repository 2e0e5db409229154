import { expect, test } from 'vitest'
import { openZip } from '../../src/formats/zip.ts'
import { zip } from './fixtures/office.ts'
import { scratchFiles } from './fixtures/scratch.ts'

const save = scratchFiles()
const MB = 1024 * 1024
const lines = (count) => Array.from({ length: count }, (_, index) => `line ${(index * 7919) % 100_003}\n`).join('')

async function read(bytes, names, limits) {
  const archive = await openZip(save(bytes), limits)
  try {
    const texts = []
    for (const name of names ?? archive.names) texts.push([name, String(await archive.read(name))])
    return Object.fromEntries(texts)
  } finally {
    await archive.close()
  }
}

/** Overwrites a field of the first entry in the zip's directory. */
function declare(bytes, offset, value) {
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02', 0, 'latin1') + offset)
  return bytes
}

test('small, large and empty files come out as they went in', async () => {
  const files = { 'a/small.txt': 'こんにちは', 'large.txt': lines(200_000), 'empty.txt': '' }
  expect(await read(zip(files))).toEqual(files)
})

test('names from Japanese Windows are read', async () => {
  const bytes = Buffer.from(
    zip({ 'QQQQ\\a.txt': 'x' }).toString('latin1').replaceAll('QQQQ', '\x8c\x9a\x95\xa8'),
    'latin1',
  )
  expect(await read(bytes)).toEqual({ '建物/a.txt': 'x' })
})

test('the limit counts all that is read, and nothing that is not', async () => {
  const bytes = zip({ a: lines(60_000), b: lines(60_000) })
  await expect(read(bytes, ['a'], { maxUnzippedBytes: MB })).resolves.toHaveProperty('a')
  await expect(read(bytes, ['a', 'b'], { maxUnzippedBytes: MB })).rejects.toThrow('unzips to more than 1 MB')
})

test('a zip bomb is refused', async () => {
  await expect(read(zip({ bomb: new Uint8Array(40 * MB) }))).rejects.toThrow('more than 600 times its size')
})

test.each([100, 2 * MB])('a bomb that declares %i bytes is stopped there', async (size) => {
  await expect(read(declare(zip({ bomb: new Uint8Array(8 * MB) }), 24, size))).rejects.toThrow(/damaged.*bomb.*larger/)
})

test.each([
  ['cut short', (bytes) => bytes.subarray(0, 40), /damaged or incomplete/],
  ['corrupted', (bytes) => declare(bytes, 16, 1), /checksum is wrong/],
  ['encrypted', (bytes) => declare(bytes, 8, 0x8_0001), /locked with a password/],
  ['compressed with LZMA', (bytes) => declare(bytes, 8, 0xe_0000), /Zip it again with Deflate/],
])('a zip that is %s says so', async (_, spoil, message) => {
  await expect(read(spoil(zip({ a: lines(100) })))).rejects.toThrow(message)
})
