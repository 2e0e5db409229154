import { expect, test } from 'vitest'
import { parseRowNumbers } from '../../src/text/row-numbers.ts'

test.each([
  ['0', []],
  ['None', []],
  [' 3', [3]],
  ['2-4', [2, 3, 4]],
  ['２～４', [2, 3, 4]],
  ['2、 4', [2, 4]],
])('%s is the rows %j', (typed, rows) => expect(parseRowNumbers(typed)).toEqual(rows))

test.each(['', 'top', '4-2', '1-99999'])('%j names no rows', (typed) => expect(parseRowNumbers(typed)).toBeUndefined())
