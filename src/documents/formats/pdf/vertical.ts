import type { Pdfium } from './pdfium.ts'
import type { Run, Spot } from './runs.ts'

const EAST_ASIAN = /[\u2e80-\ud7ff\uf900-\ufaff\ufe10-\ufe4f\uff00-\uffef]/
const FORM_OBJECT = 5

/**
 * PDFium takes all text for horizontal. It sorts columns that start level from left to right, which reverses them,
 * and it breaks the line after each character that is placed by itself. This mends both.
 */
export function mendVerticalText(pdfium: Pdfium, page: number, runs: Run[]): Run[] {
  const vertical = findVertical(runs)
  if (vertical.size === 0) return runs
  const length = (some: Iterable<Run>): number => [...some].reduce((sum, run) => sum + run.text.length, 0)
  const isVerticalPage = length(vertical) * 2 > length(runs)
  const inColumn = (run: Run): boolean => isVerticalPage || vertical.has(run)

  // Programs draw columns in the order in which they are read.
  const order = drawingOrder(pdfium, page)
  const byDrawing = (a: Run, b: Run): number => (order.get(a.object) ?? 0) - (order.get(b.object) ?? 0)
  const mended = stretches(runs, inColumn).flatMap((stretch) => stretch.sort(byDrawing))

  for (const [index, run] of mended.entries()) {
    const before = mended[index - 1]
    if (!before || !(inColumn(before) || inColumn(run))) continue
    const drop = dropBetween(before.last, run.first)
    if (drop !== undefined && inColumn(before) && inColumn(run)) run.gap = drop < 2 ? '' : ' '
    else if (run !== runs[index] || before !== runs[index - 1] || !followsOnLine(before, run)) run.gap = '\n'
  }
  return mended
}

function findVertical(runs: Run[]): Set<Run> {
  const vertical = new Set<Run>()
  let before: Run | undefined
  for (const run of runs) {
    const { first, last } = run
    if (first.y - last.y > Math.abs(first.x - last.x) + first.size / 2 && EAST_ASIAN.test(run.text)) vertical.add(run)
    if (before && first === last && (before.first === before.last || vertical.has(before))) {
      const isStacked = (dropBetween(before.last, first) ?? Number.POSITIVE_INFINITY) < 2
      if (isStacked && EAST_ASIAN.test(before.text + run.text)) vertical.add(before).add(run)
    }
    before = run
  }
  return vertical
}

/** How many characters' heights `lower` is below `upper`, if they are in one column. */
function dropBetween(upper: Spot, lower: Spot): number | undefined {
  const size = Math.max(upper.size, lower.size)
  const drop = (upper.y - lower.y) / size
  return drop > 0.15 && Math.abs(upper.x - lower.x) < size * 0.6 ? drop : undefined
}

function followsOnLine(before: Run, run: Run): boolean {
  return before.first.y - before.last.y < before.last.size / 2 && run.first.x > before.last.x
}

/** Neighbours that `belongs` picks share a group, and every other run is a group by itself. */
function stretches(runs: Run[], belongs: (run: Run) => boolean): Run[][] {
  const groups: Run[][] = []
  let open: Run[] | undefined
  for (const run of runs) {
    if (open && belongs(run)) open.push(run)
    else groups.push([run])
    open = belongs(run) ? groups.at(-1) : undefined
  }
  return groups
}

function drawingOrder({ api }: Pdfium, page: number): Map<number, number> {
  const order = new Map<number, number>()
  const visit = (object: number): void => {
    order.set(object, order.size)
    if (api.FPDFPageObj_GetType(object) !== FORM_OBJECT) return
    const count = api.FPDFFormObj_CountObjects(object)
    for (let index = 0; index < count; index++) visit(api.FPDFFormObj_GetObject(object, index))
  }
  const count = api.FPDFPage_CountObjects(page)
  for (let index = 0; index < count; index++) visit(api.FPDFPage_GetObject(page, index))
  return order
}
