import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { compoundFile, u16 } from '../../formats/fixtures/binary.ts'
import { DELETED, IN_TABLE, ROW_END, word6Streams, word97Streams } from './fixtures/doc.ts'
import { extracting, textOf } from './fixtures/extracting.ts'

const extract = extracting('doc')
const read = async (streams) => textOf(await extract(compoundFile(streams)))

test('pieces of both widths join, less what was deleted', async () => {
  const pieces = [{ text: '\x93caf\xe9\x94', narrow: true }, { text: '旧', command: DELETED }, { text: 'と𠮷野\r' }]
  expect(await read(word97Streams(pieces))).toBe('“café”と𠮷野')
})

test('a field shows its result, and ruby its base', async () => {
  const text =
    '\x13 IF \x13 PAGE \x141\x15 \x14初\x15の\x13EQ \\* jc2 \\o\\ad(\\s\\up 9(とうきょう),東京)\x15\x13 XE "索引"\x15\r'
  expect(await read(word97Streams([{ text }]))).toBe('初の東京')
})

test('a table is a line a row, with empty cells kept', async () => {
  const rowEnd = { text: '\x07', command: ROW_END }
  const pieces = [
    { text: '男\r女\x07\x07計\x07', command: IN_TABLE },
    rowEnd,
    { text: '1\x072\x073\x07', command: IN_TABLE },
    rowEnd,
  ]
  expect(await read(word97Streams(pieces))).toBe('男 女\t\t計\n1\t2\t3')
})

test('footnotes follow the text, and running text comes once', async () => {
  const streams = word97Streams([{ text: '本文\x02\r\x02出典\r資料\r資料\r1\r' }], { footnotes: 4, headers: 8 })
  expect(await read(streams)).toBe('本文\n出典\n資料')
})

test('Japanese Word 95 is read, at one or two bytes a character', async () => {
  expect(await read(word6Streams(iconv.encode('A東京\r', 'cp932')))).toBe('A東京')
  expect(await read(word6Streams(u16(0x41, 0x938c, 0x8b9e, 0x0d), { wide: true }))).toBe('A東京')
})

test('a locked file says so', async () => {
  await expect(read(word97Streams([{ text: '秘' }], { flags: 0x100 }))).rejects.toThrow('locked with a password')
})
