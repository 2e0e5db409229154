import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tokensOf } from '../../src/documents/matching.ts'
import { passagesOf } from '../../src/documents/passages.ts'

const piecesOf = (text) => [...passagesOf([{ position: 1, headings: [], text }])].map((passage) => passage.text)

test('the pieces of a block are short, whole characters, and join into it', () => {
  const run = fc.tuple(fc.constantFrom('あ', '𠮷', 'a', '。', '\n', ' ', '、'), fc.nat(900))
  const texts = fc.array(run).map((runs) => runs.map(([character, count]) => character.repeat(count)).join(''))
  const holds = (text) => {
    const pieces = piecesOf(text)
    expect(pieces.join('')).toBe(text)
    expect(pieces.filter((piece) => piece.length > 1200 || !piece.isWellFormed())).toEqual([])
  }
  fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 200 })
})

test('Japanese is cut after a sentence, not at a line break inside a word', () => {
  const pieces = piecesOf('市は避\n難所を開く。'.repeat(400))
  expect(pieces.length).toBeGreaterThan(3)
  expect(pieces.filter((piece) => !piece.endsWith('。'))).toEqual([])
})

test.each([
  ['避\n難', '避難 難'],
  ['目　　次', '目次 次'],
  ['第 \n 2 章', '第2 2章 章'],
  ['東\t京', '東 京'],
  ['open\ndata', 'open data'],
])('%j has the tokens %s', (text, tokens) => {
  expect(tokensOf(text)).toBe(tokens)
})
