import { expect, test } from 'vitest'
import { xlsxParts, zip } from '../../formats/fixtures/office.ts'
import { readAll } from './read.ts'

const heading = (text) => `<c t="str"><v>${text}</v></c>`

test.each([
  ['no saved value', '<c><f>A3*2</f><v/></c>', [expect.stringContaining('no saved value, read as null: 1.')]],
  ['a saved value', '<c><f>A3*2</f><v>4</v></c>', []],
  ['empty text as its value', '<c t="str"><f>""</f><v/></c>', []],
])('a formula with %s is warned of only if it was never calculated', async (_, cell, warnings) => {
  const cells = [heading('price') + heading('double'), '<c><v>1</v></c><c><v>2</v></c>', `<c><v>2</v></c>${cell}`]
  const rows = cells.map((each) => `<row>${each}</row>`).join('')
  const [table] = await readAll(zip(xlsxParts({ sheets: [{ name: 'S', rows }] })), 'xlsx')
  expect(table.warnings.filter((warning) => warning.includes('Formulas'))).toEqual(warnings)
})
