import type { CompoundFile } from '../../formats/compound-file.ts'
import { rowLine } from '../../formats/drawing-text.ts'
import type { ExtractedDocument } from '../document.ts'
import { DocumentBuilder } from './builder.ts'
import { CELL_END, ROW_END, readStories } from './word/binary-text.ts'
import { rubyBase } from './word/ruby-field.ts'
import { runningText } from './word/running-text.ts'

const [FIELD_START, FIELD_RESULT, FIELD_END] = ['\x13', '\x14', '\x15']
const FIELD_MARKS = new RegExp(`([${FIELD_START}${FIELD_RESULT}${FIELD_END}])`)
const NO_BREAK_HYPHEN = '\x1e'

export function extractDoc(file: CompoundFile): ExtractedDocument {
  const { body, running } = readStories(file)
  const document = new DocumentBuilder(null)
  document.lines(body.flatMap(linesOf))
  document.lines(runningText(running.flatMap(linesOf)))
  return document.finish()
}

function linesOf(story: string): string[] {
  return resolveFields(story)
    .replaceAll(NO_BREAK_HYPHEN, '-')
    .replaceAll('\v', '\n')
    .replaceAll(ROW_END, '\r')
    .split('\r')
    .map((line) => (line.includes(CELL_END) ? rowLine(line.split(CELL_END)) : line))
    .filter((line) => /[^\s\p{Cc}]/u.test(line))
}

/** A field is an instruction and then, perhaps, the result that the page shows. Fields nest. */
function resolveFields(story: string): string {
  const outer: { before: string; hasResult: boolean }[] = []
  let text = ''
  for (const token of story.split(FIELD_MARKS)) {
    const field = outer.at(-1)
    if (token === FIELD_START) {
      outer.push({ before: text, hasResult: false })
      text = ''
    } else if (token === FIELD_RESULT && field) {
      field.hasResult = true
      text = ''
    } else if (token === FIELD_END && field) {
      outer.pop()
      text = field.before + (field.hasResult ? text : rubyBase(text))
    } else text += token
  }
  return outer.map(({ before }) => before).join('') + text
}
