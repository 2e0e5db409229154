import type { ColumnConversion } from '../../../generated/types.ts'
import { UnreadableFile } from '../../formats/unreadable.ts'
import type { ColumnPlan, ColumnReader } from './column-reader.ts'
import type { GivenType } from './given-types.ts'
import { DateReading, NumberReading, type Reading, type ReadingName } from './readings.ts'

export interface ColumnEvidence {
  name: string
  reader: ColumnReader
  given?: GivenType
}

export interface ColumnType {
  type: string
  plan: ColumnPlan
  conversions: ColumnConversion[]
  note?: string
}

/** Scripts whose writers never use a decimal comma. */
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u
const CODE_HEADING = /コード|ｺｰﾄﾞ|郵便番号|電話|(?:^|[^a-z])(?:(?:post|zip)?code|zip|postal|phone)(?:$|[^a-z])/i

/** Under these, `1.10` is not `1.1`: the point parts a year from its month, or a section from its item. */
const LABEL_HEADING = /(?:年[・.]?月|番号|項番|コード|ｺｰﾄﾞ)$|^(?:no\.?|id|code|version|section|(?:year.?)?month)$/i

const asText = (note?: string): ColumnType => ({ type: 'VARCHAR', plan: {}, conversions: [], note })

/** Each column's type, from all its cells. What one column leaves open, the others may settle. */
export function columnTypes(columns: ColumnEvidence[], separator: string | undefined, labels: string): ColumnType[] {
  const shown = new Set(columns.flatMap(({ reader }) => shownConvention(reader) ?? []))
  if (EAST_ASIAN.test(labels)) shown.add('point')
  return columns.map((column) => {
    const { reader, given } = column
    if (reader.valueCount === 0)
      return { ...asText(), type: given?.sqlType ?? 'VARCHAR', plan: { reading: given?.readings[0] } }
    if (reader.readings.length === 0) return asText()
    const reading = chooseReading(column, shown, separator)
    if (reading) return typeOf(column, reading)
    if (given) throw new UnreadableFile(`In column "${column.name}", ${ambiguity(column)}`)
    return asText(`Kept as text: ${ambiguity(column)}`)
  })
}

/** The convention that a column proves the file to follow, by having a cell that the other one cannot read. */
function shownConvention({ readings: [reading, other] }: ColumnReader): ReadingName | undefined {
  return other ? undefined : reading?.name
}

function chooseReading(
  { reader, given }: ColumnEvidence,
  shown: Set<ReadingName>,
  separator?: string,
): Reading | undefined {
  const { readings, ambiguousCell } = reader
  const [first, second] = readings
  if (!first || !second || ambiguousCell === undefined) return first
  const settled = readings.filter(({ name }) => shown.has(name))
  if (!(first instanceof NumberReading)) return settled.length === 1 ? settled[0] : undefined
  if (given?.name === 'BIGINT') return first.scale === 0 ? first : second
  const hasCommas = first.notations.has('thousands')
  // Workbooks and JSON store numbers with a point, whatever their writers' habits.
  if (!hasCommas && separator === undefined) return first
  if (settled.length === 1) return settled[0]
  // Semicolons are how spreadsheets save where the comma is the decimal mark.
  if (separator === ';') return undefined
  // `987` beside `1,234` shows that the mark comes only with a fourth digit. Beside `1.234`, it casts doubt on a decimal.
  const grouped = hasCommas ? first : (second as NumberReading)
  const hasBareNumbers = (grouped.notations.get('thousands') ?? 0) < reader.valueCount
  return (hasCommas ? hasBareNumbers : !hasBareNumbers || separator === ',') ? first : undefined
}

function ambiguity({ reader: { readings, ambiguousCell } }: ColumnEvidence): string {
  const [doubt, one, other] =
    readings[0] instanceof NumberReading
      ? ['its mark may part thousands or decimals', 'DECIMAL_POINT', 'DECIMAL_COMMA']
      : ['the day or the month may come first', 'DATE_DMY', 'DATE_MDY']
  return `"${ambiguousCell}" is ambiguous: ${doubt}, and no other cell settles it. The publisher can set the column's type to ${one} or ${other}.`
}

function typeOf({ name, reader, given }: ColumnEvidence, reading: Reading): ColumnType {
  if (!given && reading instanceof NumberReading) {
    if (reading.sawCode) return asText('Kept as text: these are codes, with a leading zero or +.')
    if (LABEL_HEADING.test(name) && reading.notations.has('exponent'))
      return asText('Kept as text: a spreadsheet has rounded these codes, as in 1.01E+12, and their digits are lost.')
    if (LABEL_HEADING.test(name) && reading.hasFractions)
      return asText('Kept as text: the heading says that these are labels, in which 1.10 is not 1.1.')
    if (isCodeColumn(name, reading)) return asText('Kept as text: the heading says that these are codes.')
  }
  const found = reading.type()
  const type = given?.sqlType ?? found
  const loses = (type === 'BIGINT' || type === 'DATE') && found !== type
  if (given && (!type || loses)) {
    throw new UnreadableFile(`Column "${name}" does not fit the type ${given.name}: it needs ${found ?? 'VARCHAR'}.`)
  }
  if (!type) {
    return asText(
      `Kept as text: ${reading instanceof DateReading ? 'only some times give their zone' : 'no number type holds so many digits'}.`,
    )
  }
  const toUtc = reading instanceof DateReading && reading.offsets.size > 1
  const missing = reader.missingMarks.describe((mark) => `"${mark}" read as null`)
  return { type, plan: { reading: reading.name, toUtc }, conversions: [...missing, ...reading.conversions()] }
}

/** Tokyo's codes have no leading zero and Hokkaido's do. As text, they have one type in every file. */
function isCodeColumn(name: string, { scale, wholeDigits, fewestWholeDigits, notations }: NumberReading): boolean {
  return (
    CODE_HEADING.test(name) &&
    scale === 0 &&
    wholeDigits >= 5 &&
    fewestWholeDigits === wholeDigits &&
    !notations.has('thousands')
  )
}
