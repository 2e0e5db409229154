// Runs in the browser, loaded only when there is a result to draw.
import { axisY, barX, dot, lineY, type PlotOptions, plot, ruleX } from '@observablehq/plot'
import type { ChartChoice, ChartData } from './chart-plan.ts'

const MOST_BARS = 60
const COLOUR = 'var(--accent)'

interface Point {
  x: string | number | Date
  y: number
}

function pointsOf({ columns, rows }: ChartData, { chart, x, y }: ChartChoice): Point[] {
  const [xAt = 0, yAt = 0] = [x, y].map((name) => columns.findIndex((column) => column.name === name))
  const kind = chart === 'bar' ? 'text' : (columns[xAt]?.kind ?? 'text')
  const read = {
    text: (cell: unknown) => (typeof cell === 'string' ? cell : JSON.stringify(cell)),
    number: Number,
    time: (cell: unknown) => new Date(String(cell).replace(/ ([\d:.]+).*/, 'T$1Z')),
  }[kind]
  return rows
    .filter((row) => kind === 'text' || row[xAt] !== null)
    .map((row) => ({ x: read(row[xAt]), y: Number(row[yAt] ?? Number.NaN) }))
}

/** Bars lie sideways, which leaves room for long labels, and keep the order of the result. */
function bars(points: Point[], labels: Point['x'][], { y }: ChartChoice, width: number): PlotOptions {
  const domain = labels.slice(0, MOST_BARS)
  const ems = (label: Point['x']): number =>
    [...String(label)].reduce((sum, one) => sum + (one > '\u1100' ? 1 : 0.6), 0)
  const lineWidth = Math.min(Math.max(...domain.map(ems)) + 1, width / 36)
  return {
    height: domain.length * 26 + 60,
    marginLeft: lineWidth * 12 + 10,
    x: { label: y, grid: true, axis: 'top', ticks: width / 130 },
    y: { domain, type: 'band', label: null },
    marks: [
      axisY({ lineWidth, textOverflow: 'ellipsis', tickSize: 0 }),
      barX(points, { x: 'y', y: 'x', fill: COLOUR, title: (point: Point) => `${point.x}: ${point.y}` }),
      ruleX([0]),
    ],
  }
}

function series(points: Point[], { chart, x, y }: ChartChoice, width: number): PlotOptions {
  const isText = typeof points[0]?.x === 'string'
  const title = (point: Point): string =>
    `${point.x instanceof Date ? point.x.toISOString().replace(/T00:00:00.000Z/, '') : point.x}: ${point.y}`
  return {
    height: Math.min(420, width * 0.8),
    marginLeft: 12 + 7 * Math.max(...points.map((point) => Math.round(point.y).toLocaleString('en').length), 4),
    marginBottom: isText ? 90 : 45,
    x: {
      label: x,
      ...(isText && { type: 'point', domain: points.map((point) => point.x), tickRotate: -40 }),
      // A year is a number too, and takes no separator.
      ...(typeof points[0]?.x === 'number' && {
        tickFormat: (tick: number) => (Math.abs(tick) < 1e4 ? String(tick) : tick.toLocaleString('en')),
      }),
    },
    y: { label: y, grid: true },
    marks: [
      chart === 'line' && lineY(points, { x: 'x', y: 'y', stroke: COLOUR, sort: isText ? undefined : 'x' }),
      dot(points, {
        x: 'x',
        y: 'y',
        fill: COLOUR,
        title,
        ...(chart === 'line' ? { r: points.length > 150 ? 1 : 2.5 } : { fillOpacity: 0.6 }),
      }),
    ].filter((mark) => mark !== false),
  }
}

export function drawChart(panel: HTMLElement, data: ChartData, choice: ChartChoice): void {
  const frame = panel.querySelector('#plot') as HTMLElement
  const width = frame.clientWidth
  const points = pointsOf(data, choice)
  const labels = [...new Set(points.map(({ x }) => x))]
  const isBars = choice.chart === 'bar'
  const options = isBars ? bars(points, labels, choice, width) : series(points, choice, width)
  const chart = plot({ width, marginTop: 40, marginRight: 30, ...options })
  // The content security policy admits no inline style sheet. catalog.css has these rules.
  chart.querySelector('style')?.remove()
  // Its groups are labelled with the names of marks, which tell a listener nothing. The table has the values.
  for (const group of chart.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label')
  frame.replaceChildren(chart)
  panel.querySelector('#cut')?.toggleAttribute('hidden', !isBars || labels.length <= MOST_BARS)
  panel.querySelector('#summed')?.toggleAttribute('hidden', !isBars || labels.length === points.length)
}
