import { expect, test } from 'vitest'
import { readCompoundFile } from '../../src/formats/compound-file.ts'
import { compoundFile } from './fixtures/binary.ts'

const pattern = (size) => Buffer.alloc(size, 'a pattern of 23 letters')

test('streams of every size come out as another library wrote them', () => {
  // Past 7 MB, the list of the allocation table's sectors outgrows the header.
  const streams = { Empty: pattern(0), 'A/B/Small': pattern(4095), Large: pattern(4096), Huge: pattern(8_000_000) }
  const file = readCompoundFile(compoundFile(streams))
  for (const [path, bytes] of Object.entries(streams)) expect(file.stream(path.toUpperCase()).equals(bytes)).toBe(true)
  expect(file.stream('Small')).toBeUndefined()
})

test('a directory that leads back into itself is walked once', () => {
  const bytes = compoundFile({ Text: pattern(10) })
  bytes.writeUInt32LE(1, bytes.indexOf('Text', 0, 'utf16le') + 72)
  expect(readCompoundFile(bytes).paths.filter((path) => path === 'Text')).toHaveLength(1)
})

test('a chain that leads back into itself is an error', () => {
  const bytes = compoundFile({ Text: pattern(5000) })
  const first = bytes.readUInt32LE(bytes.indexOf('Text', 0, 'utf16le') + 116)
  bytes.writeUInt32LE(first, (bytes.readUInt32LE(76) + 1) * 512 + first * 4)
  expect(() => readCompoundFile(bytes).stream('Text')).toThrow('a chain of its sectors is broken')
})
