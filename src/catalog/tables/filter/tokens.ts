import { BadRequest } from '../../../../generated/problems.ts'
import type { LiteralKind } from '../../../context/sql.ts'

export interface Token {
  /** A `word` is an operator, a function or a column. A `name` was in double quotes, so it is a column. */
  kind: LiteralKind | 'word' | 'name' | 'mark' | 'end'
  text: string
  at: number
}

const WORD_CHARACTER = String.raw`[^\s(),'"/]`
const DATE = String.raw`\d{4}-\d\d-\d\d`
const TIME = String.raw`\d\d:\d\d(?::\d\d(?:\.\d+)?)?`
/** So that `10年` and `nullable` are words. */
const whole = (pattern: string): string => `(?:${pattern})(?!${WORD_CHARACTER})`

/** OData lets a URL have `+` as the sign of a zone or an exponent, and decoding has made that a space. */
const PATTERNS: [Token['kind'], string][] = [
  ['text', "'(?:[^']|'')*'"],
  ['name', '"(?:[^"]|"")*"'],
  ['timestamp', whole(String.raw`${DATE}T${TIME}(?:Z|[-+ ]\d\d:\d\d)?`)],
  ['date', whole(DATE)],
  ['time', whole(TIME)],
  ['integer', whole(String.raw`[-+]?\d+`)],
  ['decimal', whole(String.raw`[-+]?\d+\.\d+`)],
  ['double', whole(String.raw`[-+]?\d+(?:\.\d+)?e[-+ ]?\d+|-?INF|NaN`)],
  ['boolean', whole('true|false')],
  ['null', whole('null')],
  ['mark', '[-(),/]'],
  ['word', `${WORD_CHARACTER}+`],
  ['end', '$'],
]
const TOKEN = PATTERNS.map(([, pattern]) => `(${pattern})`).join('|')

function meaning(kind: Token['kind'], written: string): string {
  // OData may leave out the seconds before a zone, and DuckDB may not.
  if (kind === 'timestamp')
    return written
      .toUpperCase()
      .replace(' ', '+')
      .replace(/(T\d\d:\d\d)(?!:)/, '$1:00')
  if (kind === 'double') return written.replace(' ', '+')
  if (kind !== 'text' && kind !== 'name') return written
  const quote = written.charAt(0)
  return written.slice(1, -1).replaceAll(quote + quote, quote)
}

/** The tokens of one parameter, taken one at a time. */
export class Tokens {
  next: Token = { kind: 'end', text: '', at: 0 }
  readonly #parameter: string
  readonly #source: string
  readonly #pattern = new RegExp(String.raw`\s*(?:${TOKEN})`, 'iy')

  constructor(parameter: string, source: string) {
    this.#parameter = parameter
    this.#source = source
    this.take()
  }

  take(): Token {
    const taken = this.next
    const from = this.#pattern.lastIndex
    const groups = this.#pattern.exec(this.#source)?.slice(1) ?? []
    const matched = groups.findIndex((group) => group !== undefined)
    const [kind, written] = [PATTERNS[matched]?.[0], groups[matched] ?? '']
    if (!kind) throw this.fault(`the quote after character ${from} is never closed.`)
    this.next = { kind, text: meaning(kind, written), at: this.#pattern.lastIndex - written.length }
    return taken
  }

  /** Takes the next token if it is one of these words or marks, and returns which. */
  accept(...choices: string[]): string | undefined {
    const { kind, text } = this.next
    const choice = (kind === 'word' || kind === 'mark') && choices.find((choice) => choice === text.toLowerCase())
    if (!choice) return undefined
    this.take()
    return choice
  }

  unexpected(wanted: string, { kind, text, at }: Token = this.next): Error {
    return this.fault(`expected ${wanted} at character ${at + 1}, but found ${kind === 'end' ? 'the end' : text}.`)
  }

  fault(detail: string): Error {
    return new BadRequest(`In ${this.#parameter}: ${detail}`)
  }
}
