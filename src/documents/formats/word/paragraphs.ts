import { content, rowLine, shapeLines } from '../../../formats/drawing-text.ts'
import { attribute, child, type XmlElement } from '../../../formats/xml.ts'
import { rubyBase } from './ruby-field.ts'
import { type ParagraphRole, value } from './styles.ts'

/** A paragraph or a table's row, with the headings that start at it. */
export interface WordLine {
  text: string
  headings: { title: string; level: number }[]
}

export interface WordContext {
  roleOf(paragraph: XmlElement): ParagraphRole
  numberOf(role: ParagraphRole): string
  /** The lines of the footnote, endnote or diagram that an element refers to. */
  referredBy(element: XmlElement): string[]
}

const BODY_TEXT_LEVEL = 9
// Properties, ruby readings, and what tracked changes took out.
const NOT_TEXT = new Set(['pPr', 'rPr', 'rt', 'del', 'moveFrom'])
const SIGNS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }))
const REFERENCES = new Set(['footnoteReference', 'endnoteReference', 'relIds'])

/** The lines of any part of a Word file. Text boxes and notes follow the paragraph that they are anchored in. */
export function wordLines(element: XmlElement, context: WordContext): WordLine[] {
  if (element.name === 'p') return paragraphLines(element, context)
  if (element.name === 'tr') return child(element, 'trPr', 'del') ? [] : [tableRow(element, context)]
  return content(element).flatMap((inner) => wordLines(inner, context))
}

function tableRow(row: XmlElement, context: WordContext): WordLine {
  const cellsOf = (element: XmlElement): WordLine[][] => {
    if (element.name !== 'tc') return content(element).flatMap(cellsOf)
    // The columns that a cell spans stay, empty, so that those after it line up.
    return [wordLines(element, context), ...emptyCells(Number(value(element, 'tcPr', 'gridSpan') ?? 1) - 1)]
  }
  const cells = [...emptyCells(Number(value(row, 'trPr', 'gridBefore') ?? 0)), ...cellsOf(row)]
  return {
    text: rowLine(cells.map((lines) => lines.map(({ text }) => text).join('\n'))),
    headings: cells.flat().flatMap(({ headings }) => headings),
  }
}

/** A Word table has at most 63 columns. */
function emptyCells(count: number): WordLine[][] {
  return Array.from({ length: Math.min(count, 63) }, () => [])
}

function paragraphLines(paragraph: XmlElement, context: WordContext): WordLine[] {
  const role = context.roleOf(paragraph)
  const number = child(paragraph, 'pPr', 'rPr', 'del') ? '' : context.numberOf(role)
  const attached: WordLine[][] = []
  const attach = (texts: string[]): number => attached.push(texts.map((text) => ({ text, headings: [] })))
  let [text, instruction] = ['', '']

  function visit(element: XmlElement): void {
    const { name } = element
    if (NOT_TEXT.has(name) || (name === 'r' && isHidden(element))) return
    if (name === 't') text += element.text
    else if (name === 'instrText') instruction += element.text
    else if (name === 'fldChar') {
      if (attribute(element, 'fldCharType') === 'end') text += rubyBase(instruction)
      instruction = ''
    } else if (name === 'txbxContent') attached.push(wordLines(element, context))
    else if (name === 'txBody') attach(shapeLines(element))
    else if (REFERENCES.has(name)) attach(context.referredBy(element))
    else {
      text += SIGNS.get(name) ?? ''
      for (const inner of content(element)) visit(inner)
    }
  }
  visit(paragraph)

  if (!text.trim()) return attached.flat()
  const level = Number(role.outlineLevel ?? BODY_TEXT_LEVEL)
  const headings = level >= 0 && level < BODY_TEXT_LEVEL ? [{ title: text, level: level + 1 }] : []
  return [{ text: number ? `${number} ${text}` : text, headings }, ...attached.flat()]
}

function isHidden(run: XmlElement): boolean {
  const flag = child(run, 'rPr', 'vanish')
  return flag !== undefined && !['0', 'false', 'off'].includes(attribute(flag, 'val') ?? '')
}
