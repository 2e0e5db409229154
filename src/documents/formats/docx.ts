import { readDiagrams } from '../../formats/drawing-text.ts'
import type { OfficePackage } from '../../formats/office-package.ts'
import { attribute, type XmlElement, xmlElements } from '../../formats/xml.ts'
import type { ExtractedDocument } from '../document.ts'
import { DocumentBuilder } from './builder.ts'
import { numberer } from './word/numbering.ts'
import { type WordContext, wordLines } from './word/paragraphs.ts'
import { runningText } from './word/running-text.ts'
import { roleFinder } from './word/styles.ts'

// The body is read a paragraph or a row at a time, so a long table is never in memory whole.
const STREAMED = new Set(['p', 'tr', 'AlternateContent'])

export async function extractDocx(file: OfficePackage): Promise<ExtractedDocument> {
  const { mainPart } = file
  const trees = async (type: string): Promise<XmlElement[]> =>
    Promise.all((await file.related(mainPart, type)).map(file.tree))
  const plain: WordContext = { roleOf: () => ({}), numberOf: () => '', referredBy: () => [] }
  const textsOf = (element: XmlElement): string[] => wordLines(element, plain).map(({ text }) => text)

  const diagrams = await readDiagrams(file, mainPart)
  const notes = {
    footnoteReference: noteTaker((await trees('footnotes'))[0], textsOf),
    endnoteReference: noteTaker((await trees('endnotes'))[0], textsOf),
  }
  const context: WordContext = {
    roleOf: roleFinder((await trees('styles'))[0]),
    numberOf: numberer((await trees('numbering'))[0]),
    referredBy: (element) =>
      element.name === 'footnoteReference' || element.name === 'endnoteReference'
        ? notes[element.name](attribute(element, 'id'))
        : diagrams(element),
  }

  const document = new DocumentBuilder(null)
  for await (const element of xmlElements(file.stream(mainPart), mainPart, (name) => STREAMED.has(name))) {
    for (const { text, headings } of wordLines(element, context)) {
      for (const { title, level } of headings) document.heading(title, level)
      if (text) document.line(text)
    }
  }
  const running = [...(await trees('header')), ...(await trees('footer'))]
  document.leaveHeadings()
  document.lines(runningText(running.flatMap(textsOf)))
  return document.finish()
}

/** Hands out each note once, numbered in the order of the references to them. */
function noteTaker(
  part: XmlElement | undefined,
  textsOf: (note: XmlElement) => string[],
): (id: string | undefined) => string[] {
  const notes = new Map(part?.children.map((note) => [attribute(note, 'id'), note]))
  let count = 0
  return (id) => {
    const note = notes.get(id)
    notes.delete(id)
    return note ? [`[${++count}] ${textsOf(note).join('\n').trim()}`] : []
  }
}
