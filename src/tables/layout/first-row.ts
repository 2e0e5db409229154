import type { Row } from '../grid.ts'
import type { Sample } from './sample.ts'

export type FirstRow = 'headings' | 'data' | 'either'

const HEADING_WORD = new RegExp(
  '(?:名|名称|名前|住所|所在地|場所|番号|コード|区分|種別|種類|分類|項目|備考|内容|概要|説明|担当|地区|地域|タイトル|カナ|[ふフよヨ][りリみミ](?:がな|ガナ)?|都道府県|市区?町村|区市町村|명|주소|구분)\\d?$|' +
    '(?:^|[\\s_])(?:name|address|type|kind|category|id|code|key|value|label|title|description|status|notes?|country|region)\\d?$',
  'i',
)

/** Data often has these forms, and a heading seldom: a code or street number, a prefecture, an address. */
const FORMS_OF_DATA = [
  /[\d０-９].*[\d０-９]|^[\d０-９]/,
  /^(?:北海道|東京都|..府|.{2,3}県)$/,
  /^.{2,3}[都道府県].+[市区町村郡]/,
]
/** Headings may have these too, so only their lack says anything. */
const HABITS = [/^\p{Lu}/u, /^\P{Lu}/u, /\p{Ll}/u, /[^ -~]/, /[\d０-９]/, /\s/]

/** What one column says of its first cell, by how like the cells below it is. */
function judgeCell(cell: string, below: string[]): FirstRow {
  const share = (test: (other: string) => boolean): number => below.filter(test).length / below.length
  if (HEADING_WORD.test(cell)) return 'headings'
  if (below.includes(cell)) return 'data'
  // `小学校` above `第一小学校`.
  if (share((other) => other.includes(cell)) > 0.5) return 'headings'
  if (below.length < 2) return 'either'
  const lacksHabit = HABITS.some((habit) => !habit.test(cell) && below.every((other) => habit.test(other)))
  const forms = FORMS_OF_DATA.filter((form) => share((other) => form.test(other)) >= 0.8)
  if (forms.some((form) => form.test(cell))) return lacksHabit ? 'either' : 'data'
  // A heading may end as its cells do: `行政区` above `中央区`.
  const endings = [
    (text: string) => /[市区町村]$/.test(text),
    (text: string) => text.endsWith(below[0]?.slice(-3) ?? ''),
  ]
  const shared = endings.filter((has) => share(has) >= 0.8)
  if (shared.some((has) => has(cell))) return 'either'
  return forms.length + shared.length > 0 || lacksHabit ? 'headings' : 'either'
}

/** Judges a first row that no figures below set apart, as in a table of text alone. Each column has a vote. */
export function judgeFirstRow(row: Row, sample: Sample): FirstRow {
  if (sample.count(row, 'text') > 0 || sample.isAxis(row)) return 'headings'
  // A header comes again on each printed page.
  const isRepeat = ({ cells }: Row): boolean => sample.usualFill > 1 && cells.join() === row.cells.join()
  const below = sample.below(row).filter((other) => !isRepeat(other))
  if (below.length === 0) return 'headings'
  const votes = row.cells.flatMap((cell, column) => {
    const others = below.flatMap(({ cells }) => cells[column] || [])
    return cell ? judgeCell(cell, others) : []
  })
  const count = (vote: FirstRow): number => votes.filter((each) => each === vote).length
  if (count('data') === count('headings')) return 'either'
  if (count('data') < count('headings')) return 'headings'
  return row.cells.some((cell) => HEADING_WORD.test(cell)) ? 'either' : 'data'
}
