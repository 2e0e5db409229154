import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lines, readAll } from './read.ts'

const SHAPES = [
  '',
  '',
  'W',
  'W,,',
  '注 W',
  'W,W',
  'W,W,W',
  ',W,W',
  'W,1,2',
  'W,30,4.5',
  'W,-,7',
  'W,2020,2021',
  '合計,W,9',
  '# W',
]

test('however rows are jumbled, each word ends up in a heading, a note or a row', async () => {
  const keepsEveryWord = fc.asyncProperty(
    fc.array(fc.constantFrom(...SHAPES), { minLength: 4, maxLength: 16, size: 'max' }),
    async (shapes) => {
      const words = []
      const fresh = () => words[words.push(`w${String.fromCharCode(0x3042 + words.length)}w`) - 1]
      const csv = lines(...shapes.map((shape) => shape.replaceAll('W', fresh)))
      const tables = await readAll(csv, 'csv').catch((error) => {
        expect(error.message).toMatch(/^Line \d+ has 3 cells, but the header has/)
      })
      if (!tables) return
      const kept = JSON.stringify(tables.map(({ names, notes, rows }) => [names, notes, rows]))
      expect(words.filter((word) => !kept.includes(word))).toEqual([])
    },
  )
  await fc.assert(keepsEveryWord, { seed: 3, numRuns: 60 })
})
