import { type ParsedTokenInfo, Tokenizer, TokenParser, TokenType } from '@streamparser/json'
import type { TextFile } from '../../formats/encoding.ts'
import { UnreadableFile } from '../../formats/unreadable.ts'
import { MAX_ROW_CHARACTERS } from '../limits.ts'

/** JavaScript would round a long number, so it travels as a string: this noncharacter, then its digits. */
const EXACT = '\uFDD0'
const QUOTED_EXACT = /"\uFDD0([-+.\deE]+)"/g

/** A value as a cell: a string bare, and an object or array as JSON with every digit of its numbers. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined) return ''
  if (typeof value === 'object') return JSON.stringify(value).replace(QUOTED_EXACT, '$1')
  if (typeof value !== 'string') return String(value)
  return value.startsWith(EXACT) ? value.slice(1) : value.trim()
}

class ExactTokenizer extends Tokenizer {
  digits = ''
  protected override parseNumber(digits: string): number {
    this.digits = digits
    return Number(digits)
  }
}

const MAX_DEPTH = 500

export interface ItemHandler {
  /** An element of the outermost array at `path`, or a line of JSON Lines. `size` is in bytes. */
  item(path: string, value: unknown, size: number): void
  /** A value that is in no array. */
  scalar(path: string, value: unknown): void
}

/** A file that was to be one JSON document holds several, so it is JSON Lines. */
export class SeveralDocuments extends Error {}

/** Streams the elements of a document's arrays, or with `lines` each of its documents. Returns its size in bytes. */
export async function readItems(text: TextFile, lines: boolean, handler: ItemHandler): Promise<number> {
  const tokenizer = new ExactTokenizer({ separator: '' })
  const walker = new Walker(lines, handler)
  tokenizer.onToken = (token) => {
    const rounds = token.token === TokenType.NUMBER && tokenizer.digits.length > 15
    walker.take(rounds ? { token: TokenType.STRING, value: EXACT + tokenizer.digits, offset: token.offset } : token)
  }
  try {
    for await (const chunk of text.chunks()) {
      for (const line of chunk.split(/(?<=\n)/)) {
        tokenizer.write(line)
        if (line.endsWith('\n')) walker.line++
      }
    }
    tokenizer.end()
  } catch (error) {
    if (!(error instanceof Error) || !/Token/.test(error.constructor.name)) throw error
    const fault = error.message.replace(/ (?:at position|in state|Parser ended).*/, '')
    throw new UnreadableFile(`Line ${walker.line} is not valid JSON: ${fault}. Correct it, or export the file again.`)
  }
  if (!walker.isComplete()) {
    throw new UnreadableFile(`The JSON stops short at line ${walker.line}. Check that the file was copied whole.`)
  }
  return walker.offset
}

/** Builds one item at a time, and passes what surrounds the items to a parser that checks it and keeps little. */
class Walker {
  line = 1
  offset = 0
  private readonly lines: boolean
  private readonly handler: ItemHandler
  private readonly outer = new TokenParser({ separator: '', keepStack: false, paths: ['$.*'] })
  private readonly inner = new TokenParser({ separator: '', paths: ['$'] })
  /** For each open object, the key being read. */
  private readonly keys: string[] = []
  private arrayPath: string | undefined
  private itemStart: number | undefined
  private depth = 0
  private previous: TokenType | undefined

  constructor(lines: boolean, handler: ItemHandler) {
    this.lines = lines
    this.handler = handler
    this.outer.onValue = () => {}
    this.inner.onValue = ({ value }) => {
      handler.item(this.arrayPath ?? '', value, this.offset + 1 - (this.itemStart ?? 0))
      this.itemStart = undefined
    }
  }

  isComplete(): boolean {
    return this.itemStart === undefined && this.arrayPath === undefined && this.keys.length === 0
  }

  take(token: ParsedTokenInfo): void {
    this.offset = token.offset
    if (token.token === TokenType.LEFT_BRACE || token.token === TokenType.LEFT_BRACKET) this.depth++
    else if (token.token === TokenType.RIGHT_BRACE || token.token === TokenType.RIGHT_BRACKET) this.depth--
    if (this.depth > MAX_DEPTH) throw this.pastLimit(`${MAX_DEPTH} levels of nesting`)
    if (this.itemStart === undefined) {
      const inArray = this.arrayPath !== undefined
      const between = token.token === TokenType.COMMA || token.token === TokenType.RIGHT_BRACKET
      if (!this.lines && (!inArray || between)) {
        this.takeOuter(token)
        return
      }
      if (inArray) this.outer.write({ token: TokenType.NULL, value: null })
      this.itemStart = token.offset
    }
    if (token.offset - this.itemStart > MAX_ROW_CHARACTERS) throw this.pastLimit('16 MB in a record')
    this.inner.write(token)
  }

  private pastLimit(limit: string): UnreadableFile {
    return new UnreadableFile(`Line ${this.line} goes past the limit of ${limit}. Split the value, or leave it out.`)
  }

  private takeOuter(info: ParsedTokenInfo): void {
    const { token, value } = info
    if (this.previous !== undefined && this.isComplete()) throw new SeveralDocuments()
    this.outer.write(info)
    if (token === TokenType.LEFT_BRACE) this.keys.push('')
    else if (token === TokenType.RIGHT_BRACE) this.keys.pop()
    else if (token === TokenType.LEFT_BRACKET) this.arrayPath = this.keys.join('.')
    else if (token === TokenType.RIGHT_BRACKET) this.arrayPath = undefined
    else if (token !== TokenType.COLON && this.previous === TokenType.COLON)
      this.handler.scalar(this.keys.join('.'), value)
    else if (token === TokenType.STRING && this.keys.length > 0) this.keys[this.keys.length - 1] = String(value)
    this.previous = token
  }
}
