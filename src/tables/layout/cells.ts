import { parseDate } from '../../text/dates.ts'
import { isMissingMark, narrow, parseNumber } from '../../text/numbers.ts'
import type { Row } from '../grid.ts'

/** What tells data from headings: a value is something that a heading seldom is. */
export type CellKind = 'empty' | 'missing' | 'value' | 'text'

const VALUE = /^(?:[-+¥$€£]?\d[\d\s\-‐−ー:.,/()]*%?|true|false|https?:\/\/\S+|[^\s@]+@[^\s@]+\.\w+|[○〇◯●◎×])$/i

/** Past a URL's usual limit. Millions of characters would overflow the stack of a pattern. */
const LONGEST_VALUE = 8000

export function cellKind(cell: string | undefined): CellKind {
  if (!cell) return 'empty'
  if (cell.length > LONGEST_VALUE) return 'text'
  if (VALUE.test(cell)) return 'value'
  if (isMissingMark(cell)) return 'missing'
  if (!/[\d０-９]/.test(cell)) return 'text'
  return VALUE.test(narrow(cell)) || parseNumber(cell) || parseDate(cell) ? 'value' : 'text'
}

export function filledCount({ cells }: Row): number {
  let count = 0
  for (const cell of cells) if (cell) count++
  return count
}

export const rowText = ({ cells }: Row): string => cells.filter(Boolean).join(' ')

export const isComment = (row: Row): boolean =>
  /^#(?:[\s#]|$)/.test(row.cells[0] ?? '') && (row.cells[0] !== '#' || filledCount(row) === 1)

const NOTE_WORDS =
  '注|注意|注記|注釈|備考|資料|資料出所|出典|出所|単位|notes?|sources?|quelle|anmerkung(?:en)?|자료|출처|주'
const NOTE_OPENING = new RegExp(
  `^(?:[※＊*©]|#\\s|\`\`\`|_{3}|[(【[〔<]?(?:${NOTE_WORDS})\\s*\\d*(?:[\\s:)】\\]〕>.、]|$))`,
  'i',
)

/** Whether text opens as a footnote does: `※`, `注1)`, `資料：`, `Source:`. */
export const opensNote = (text: string): boolean => NOTE_OPENING.test(narrow(text.slice(0, 20)))

const CAPTION =
  /単位\s*[:：]|[(（]単位|^単位.|(?:現在|時点)[)）]?$|^第.{1,8}表|^表\s*[\d０-９]|[。:：]$|^(?:table|units?)\b.*[\d:]/i

/** Whether a cell reads as part of a title, such as a table's number, its unit or its date. */
export const isCaption = (cell: string): boolean => CAPTION.test(cell) || (cell.length > 3 && opensNote(cell))

const UNIT =
  /^(?:[(（[].{1,16}[)）\]]|[千万百億]*[人円件戸台個歳年日回]|世帯|[%％‰℃㎡㎢]|°[CF]|[kcm]?m[23²³]?|k㎡|[km]?g|t|ha|[mk]?l|s|h|min|kwh?|pcs|usd|eur|jpy|gbp|[$€£¥])$/i

export const isUnit = (cell: string): boolean => UNIT.test(cell)
