import { expect, test } from 'vitest'
import { parseNumber } from '../../src/text/numbers.ts'

test.each([
  ['1,234.50', '.', '1234.50'],
  ['1.234,50', ',', '1234.50'],
  ["1'234'567", '.', '1234567'],
  ['1\u202f234,5', ',', '1234.5'],
  ['－１，２３４．５', '.', '-1234.5'],
  ['▲ 12', '.', '-12'],
  ['−.5', '.', '-0.5'],
  ['1.25E-3', '.', '0.00125'],
  ['1.25e+4', '.', '12500'],
  ['0.0e+00', '.', '0'],
])('%s with the decimal mark %s is %s', (text, mark, plain) => {
  expect(parseNumber(text, mark)?.plain).toBe(plain)
})

test.each(['', '△', '1,23', '0,123', '1,234 567', '12-1', '1.2.3', '①', '10²', '0x10', '12E3'])(
  '%j is no number',
  (text) => {
    expect(parseNumber(text)).toBeUndefined()
  },
)
