import type { QueryRows } from '../../../../../generated/types.ts'
import { isNumeric, isTemporal } from './grid.tsx'

export const CHART_KINDS = ['bar', 'line', 'dot'] as const

/** The query parameters, and the fields of the form, that say how to draw a result. The axes are columns' names. */
export interface ChartChoice {
  chart: (typeof CHART_KINDS)[number]
  x: string
  y: string
}

/** What chart.browser.ts is told. */
export interface ChartData {
  columns: { name: string; kind: 'number' | 'time' | 'text' }[]
  rows: unknown[][]
}

export const chartData = ({ columns, rows }: QueryRows): ChartData => ({
  columns: columns.map((column) => ({
    name: column.name,
    kind: isNumeric(column) ? 'number' : isTemporal(column) ? 'time' : 'text',
  })),
  rows,
})

/** What was asked for, where it fits the result. Otherwise the first column against the last number. */
export function chooseChart({ columns, rows }: ChartData, query: URLSearchParams): ChartChoice | undefined {
  const numbers = columns.filter(({ kind }) => kind === 'number')
  const [askedX, askedY] = [
    columns.find(({ name }) => name === query.get('x')),
    numbers.find(({ name }) => name === query.get('y')),
  ]
  // A choice made for another statement is dropped whole.
  const isAsked = askedX && askedY
  const y = isAsked ? askedY : numbers.at(-1)
  const x = isAsked ? askedX : columns.find((column) => column !== y)
  if (!x || !y || rows.length === 0) return undefined
  const repeats = new Set(rows.map((row) => row[columns.indexOf(x)])).size < rows.length
  // A few numbers are more often codes than a series.
  const areLabels = x.kind === 'text' || (x.kind === 'number' && !repeats && rows.length <= 12)
  const suited = areLabels ? 'bar' : repeats ? 'dot' : 'line'
  return { chart: (isAsked && CHART_KINDS.find((kind) => kind === query.get('chart'))) || suited, x: x.name, y: y.name }
}
