import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { readText } from '../../src/formats/encoding.ts'
import { inFolder } from '../tables/reading/read.ts'

const read = (bytes, encoding = undefined) =>
  inFolder(async (folder) => {
    await writeFile(join(folder, 'blob'), bytes)
    return readText(join(folder, 'blob'), encoding)
  })

const JAPANESE = '名称,所在地\n中央図書館,東京都港区の公園の中\n'

test.each([
  ['utf-8', JAPANESE],
  ['cp932', JAPANESE],
  ['euc-jp', JAPANESE],
  ['utf-16', JAPANESE],
  ['cp949', '날짜,지점,평균기온\n서울특별시,중구\n'],
  ['windows-1252', 'Gebiet;Fläche\nMünchen;310\n'],
])('%s is detected', async (encoding, text) => {
  expect(await read(iconv.encode(text, encoding, { addBOM: encoding.startsWith('utf') }))).toBe(text)
})

test.each(['utf-8', 'cp932'])('%s is detected after a megabyte of ASCII', async (encoding) => {
  const text = await read(iconv.encode('a,b\n'.repeat(260_000) + JAPANESE, encoding))
  expect(text.slice(-JAPANESE.length)).toBe(JAPANESE)
})

test('bytes that are not in the encoding are refused by their line', async () => {
  const bytes = iconv.encode(`a\nb\n${JAPANESE}`, 'cp932')
  await expect(read(bytes, 'utf-8')).rejects.toThrow(/^Line 3 has bytes that are not utf-8.*Set the file's encoding/)
})

test('a UTF-8 file with one stray byte is refused, not read as another encoding', async () => {
  const bytes = Buffer.concat([Buffer.from(JAPANESE.repeat(20)), Buffer.from([0xe9]), Buffer.from(`\n${JAPANESE}`)])
  await expect(read(bytes)).rejects.toThrow(/set (its|the file's) encoding/i)
})

test('a replacement character that was written stays', async () => {
  expect(await read(`${JAPANESE}\uFFFD`)).toBe(`${JAPANESE}\uFFFD`)
})
