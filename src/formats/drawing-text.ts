import type { OfficePackage } from './office-package.ts'
import { attribute, child, type XmlElement } from './xml.ts'

/** The children of an element. Where it offers the same content in several forms, the first form alone. */
export function content(element: XmlElement): XmlElement[] {
  return element.name === 'AlternateContent' ? element.children.slice(0, 1) : element.children
}

/** A table's row as one line of text. */
export function rowLine(cells: string[]): string {
  const texts = cells.map((cell) =>
    cell
      .trim()
      .split(/\s*\n\s*/)
      .join(' '),
  )
  while (texts.at(-1) === '') texts.pop()
  return texts.join('\t')
}

/** The text of DrawingML, which is what shapes, charts and diagrams are in every Office file: a line a paragraph. */
export function shapeLines(element: XmlElement): string[] {
  if (element.name === 'p') return [runText(element)].filter((line) => line.trim())
  if (element.name === 'tr')
    return [rowLine(element.children.map((cell) => shapeLines(cell).join('\n')))].filter(Boolean)
  return content(element).flatMap(shapeLines)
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
