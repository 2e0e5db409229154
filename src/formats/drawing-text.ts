import type { OfficePackage } from './office-package.ts'
import { attribute, child, type XmlElement } from './xml.ts'

/** The children of an element. Where it offers the same content in several forms, the first form alone. */
export function content(element: XmlElement): XmlElement[] {
  return element.name === 'AlternateContent' ? element.children.slice(0, 1) : element.children
}

const BREAK = /[\t\n]/

/** A table's row as one line of text, with tabs between its cells and nowhere else. */
export function rowLine(cells: string[]): string {
  const oneLine = (cell: string): string =>
    cell
      .split(BREAK)
      .map((part) => part.trim())
      .filter(Boolean)
      .join(' ')
  return cells
    .map((cell) => (BREAK.test(cell) ? oneLine(cell) : cell.trim()))
    .join('\t')
    .trimEnd()
}

/** The text of DrawingML, which is what shapes and diagrams are in every Office file: a line a paragraph or row. */
export function shapeLines(root: XmlElement): string[] {
  const lines: string[] = []
  const visit = (element: XmlElement): void => {
    if (element.name === 'p') lines.push(runText(element))
    else if (element.name === 'tr') lines.push(rowLine(element.children.map((cell) => shapeLines(cell).join('\n'))))
    else content(element).forEach(visit)
  }
  visit(root)
  return lines.filter((line) => line.trim())
}

/** SmartArt keeps its text in a part of its own. Makes the function that gives it for a `relIds` element of `part`. */
export async function readDiagrams(file: OfficePackage, part: string): Promise<(reference: XmlElement) => string[]> {
  const present = await file.related(part, 'diagramData')
  const diagrams = new Map<string | undefined, string[]>()
  for (const { id, part: data } of await file.relationships(part)) {
    if (present.includes(data)) diagrams.set(id, shapeLines(await file.tree(data)))
  }
  return (reference) => diagrams.get(attribute(reference, 'dm')) ?? []
}

function runText(element: XmlElement): string {
  if (element.name === 'br') return '\n'
  if (element.name === 'r' || element.name === 'fld') return child(element, 't')?.text ?? ''
  return content(element).map(runText).join('')
}
