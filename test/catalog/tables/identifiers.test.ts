import fc from 'fast-check'
import { expect, test } from 'vitest'
import { identifiersOf } from '../../../src/catalog/tables/identifiers.ts'

test.each([
  ['人口（人）', '人口_人'],
  ['市区町村コード', '市区町村コード'],
  ['Année', 'Année'],
  ['10年', '_10年'],
  ['地積（㎡）', '地積_m2'],
  ['増減率（％）', '増減率_pct'],
  ['死産数/総数', '死産数_総数'],
  ['null', '_null'],
  ['※', 'Column'],
])('%s is %s', (heading, identifier) => {
  expect(identifiersOf([heading])).toEqual([identifier])
})

test('identifiers are valid, distinct, and the same in any order of the columns', () => {
  // The pattern of TSimpleIdentifier in OData's edm.xsd.
  const valid = /^[\p{L}\p{Nl}_][\p{L}\p{Nl}\p{Nd}\p{Mn}\p{Mc}\p{Pc}\p{Cf}]{0,127}$/u
  const alike = fc.string({ unit: fc.constantFrom('a', 'Ａ', '_', ' ', '(', '1', '𠮷', '\u0301'), maxLength: 3 })
  const heading = fc.oneof(
    alike,
    fc.string({ unit: 'grapheme' }),
    alike.map((end) => 'x'.repeat(130) + end),
  )
  const holds = fc.property(fc.uniqueArray(heading), (headings) => {
    const identifiers = identifiersOf(headings)
    for (const identifier of identifiers) expect(identifier).toMatch(valid)
    expect(new Set(identifiers).size).toBe(headings.length)
    expect(identifiersOf(headings.toReversed())).toEqual(identifiers.toReversed())
  })
  fc.assert(holds, { seed: 4, numRuns: 500 })
})
