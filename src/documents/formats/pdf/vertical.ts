import type { Pdfium } from './pdfium.ts'
import type { Run } from './runs.ts'
import { dropBetween, isEastAsian } from './spacing.ts'

const FORM_OBJECT = 5
// Characters further apart than this many of their heights are not one word.
const MAX_DROP = 2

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
    if (drop !== undefined && inColumn(before) && inColumn(run))
      run.gap = drop < MAX_DROP && !run.followsSpace ? '' : ' '
    else if (run !== runs[index] || before !== runs[index - 1] || !followsOnLine(before, run)) run.gap = '\n'
  }
  return mended
}

function findVertical(runs: Run[]): Set<Run> {
  const vertical = new Set<Run>()
  // Some programs place every character by itself in horizontal text too.
  const standsAlone = (run: Run, index: number): boolean =>
    run.first === run.last && !followsOnLine(runs[index - 1], run) && !followsOnLine(run, runs[index + 1])
  for (const [index, run] of runs.entries()) {
    const { first, last } = run
    if (first.y - last.y > Math.abs(first.x - last.x) + first.size / 2 && hasEastAsian(run)) vertical.add(run)
    const above = runs[index - 1]
    if (!above || !standsAlone(run, index) || !(vertical.has(above) || standsAlone(above, index - 1))) continue
    const isStacked = (dropBetween(above.last, first) ?? MAX_DROP) < MAX_DROP
    if (isStacked && (hasEastAsian(above) || hasEastAsian(run))) vertical.add(above).add(run)
  }
  return vertical
}

function hasEastAsian({ text }: Run): boolean {
  return [...text].some((character) => isEastAsian(character.charCodeAt(0)))
}

function followsOnLine(before: Run | undefined, run: Run | undefined): boolean {
  if (!before || !run || before.first.y - before.last.y > before.last.size / 2) return false
  return run.first.x > before.last.x && Math.abs(run.first.y - before.last.y) < before.last.size / 2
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
