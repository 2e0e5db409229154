import fc from 'fast-check'
import { expect, test } from 'vitest'
import { highlight } from '../../src/text/highlight.ts'

test.each([
  ['港区の人口と世帯', ['人口', '港区'], '[港区]の[人口]と世帯'],
  ['ｶｽﾐｶﾞｾｷのＡＥＤ室', ['ガセキ', 'aed'], 'ｶｽﾐ[ｶﾞｾｷ]の[ＡＥＤ]室'],
  ['避難\n所を開く', ['避難所'], '[避難\n所]を開く'],
  ['Libraries, a Café and a parkway', ['library', 'cafe', 'park'], '[Libraries], a [Café] and a parkway'],
  ['𠮷野町 2020年', ['𠮷', '2020', '*'], '[𠮷]野町 [2020]年'],
])('%j is marked for %j', (text, words, expected) => {
  const marked = highlight(text, words).map(({ text, isMatch }) => (isMatch ? `[${text}]` : text))
  expect(marked.join('')).toBe(expected)
})

test('the stretches join into the text', () => {
  const text = fc.string({ unit: 'grapheme' })
  const joins = fc.property(text, text, (before, word) => {
    const stretches = highlight(before + word, [word])
    expect(stretches.map((stretch) => stretch.text).join('')).toBe(before + word)
  })
  fc.assert(joins, { seed: 1 })
})
