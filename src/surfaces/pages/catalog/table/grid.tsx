import type { Child, FC } from 'hono/jsx'
import type { ResultColumn } from '../../../../../generated/types.ts'
import { type Column, Table } from '../../components/index.ts'

export const isNumeric = ({ type }: ResultColumn): boolean =>
  /^(U?(TINY|SMALL|BIG|HUGE)?INT(EGER)?|DOUBLE|FLOAT|DECIMAL\(.*\))$/.test(type)
export const isTemporal = ({ type }: ResultColumn): boolean => /^(DATE|TIMESTAMP[\w ]*)$/.test(type)

/** A cell can hold a whole polygon. */
const LONGEST_CELL = 500

/** Numbers are not grouped, since a year or a code is one too. */
export function cellText(value: unknown): string {
  const text = value == null ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value)
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text
}

function cell(value: unknown): Child {
  const text = cellText(value)
  return text.length > 30 ? <span title={text}>{text}</span> : text
}

interface GridProps {
  label: string
  columns: ResultColumn[]
  rows: unknown[][]
  head?(column: ResultColumn): Column
}

/** Rows of data. */
export const Grid: FC<GridProps> = ({ label, columns, rows, head = ({ name }) => ({ label: name }) }) => (
  <div class="grid">
    <Table
      dense
      label={label}
      columns={columns.map((column) => ({ numeric: isNumeric(column), ...head(column) }))}
      rows={rows.map((row) => row.map(cell))}
    />
  </div>
)
