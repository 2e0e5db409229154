import { NotImplemented } from '../../../../generated/problems.ts'
import type { Expression, Field, Ordering } from '../../../context/sql.ts'
import { noSuchColumn } from '../../../tables/sql/nearest.ts'
import { type Token, Tokens } from './tokens.ts'

/** From the loosest binding to the tightest (OData 4.0, URL Conventions, "Operator Precedence"). */
const BINARY = [
  ['or'],
  ['and'],
  ['eq', 'ne'],
  ['gt', 'ge', 'lt', 'le', 'has'],
  ['add', 'sub'],
  ['mul', 'div', 'divby', 'mod'],
]
const OPERATORS = 'an operator (eq, ne, gt, ge, lt, le, in, and, or)'
const MAX_DEPTH = 100

/** Reads the syntax of OData's `$filter`, `$orderby` and `$select`. A heading may also be written in double quotes. */
export class Parser {
  readonly #tokens: Tokens
  readonly #fields: Map<string, Field>
  #depth = 0

  constructor(parameter: string, source: string, fields: Map<string, Field>) {
    this.#tokens = new Tokens(parameter, source)
    this.#fields = fields
  }

  filter(): Expression {
    return this.#ended(this.#binary(), OPERATORS)
  }

  order(): Ordering[] {
    const ordering = (): Ordering => {
      const by = this.#binary()
      // Most likely a heading such as 2020, which would otherwise sort nothing.
      if ('literal' in by) throw this.#tokens.fault(`${by.literal} is a value. A column's name goes in double quotes.`)
      return { by, descending: this.#tokens.accept('asc', 'desc') === 'desc' }
    }
    return this.#ended(this.#list(ordering), 'asc, desc or a comma')
  }

  columns(): Field[] {
    const column = (): Field => {
      if (this.#tokens.next.kind === 'end') throw this.#tokens.unexpected('a column')
      return this.#field(this.#tokens.take())
    }
    return [...new Set(this.#ended(this.#list(column), 'a comma'))]
  }

  #binary(level = 0): Expression {
    const operators = BINARY[level]
    if (!operators) return this.#unary()
    const outerDepth = this.#depth
    let left = this.#binary(level + 1)
    for (let apply = this.#tokens.accept(...operators); apply; apply = this.#tokens.accept(...operators)) {
      const to = [left, this.#binary(level + 1)]
      // Power BI writes a list of values as a long chain of `or`, so chains are kept flat.
      while ((apply === 'or' || apply === 'and') && this.#tokens.accept(apply)) to.push(this.#binary(level + 1))
      left = { apply, to }
      this.#descend()
    }
    this.#depth = outerDepth
    return left
  }

  #unary(): Expression {
    this.#descend()
    const prefix = this.#tokens.accept('not', '-')
    const expression = prefix ? { apply: prefix === '-' ? 'negate' : prefix, to: [this.#unary()] } : this.#membership()
    this.#depth--
    return expression
  }

  #membership(): Expression {
    const value = this.#primary()
    if (!this.#tokens.accept('in')) return value
    if (!this.#tokens.accept('(')) throw this.#tokens.unexpected('(')
    if (this.#tokens.accept(')')) return { literal: 'false', kind: 'boolean' }
    return { apply: 'in', to: [value, ...this.#closed(this.#list(() => this.#binary()))] }
  }

  #primary(): Expression {
    if (this.#tokens.accept('(')) return this.#closed(this.#binary())
    const token = this.#tokens.take()
    const { kind, text } = token
    if (kind === 'end' || kind === 'mark') throw this.#tokens.unexpected('a column or a value', token)
    if (kind !== 'word' && kind !== 'name') return { literal: text, kind }
    if (/^(duration|binary|geography|geometry)$/i.test(text) && this.#tokens.next.kind === 'text')
      throw new NotImplemented(`Values of the type ${text} are not supported.`)
    if (kind === 'name' || !this.#tokens.accept('(')) return { field: this.#field(token) }
    const apply = text.toLowerCase()
    if (apply === 'cast' || apply === 'isof') throw new NotImplemented(`${apply} is not supported.`)
    return { apply, to: this.#tokens.accept(')') ? [] : this.#closed(this.#list(() => this.#binary())) }
  }

  #field({ text }: Token): Field {
    const field = this.#fields.get(text)
    if (field) return field
    if (/^[$@]/.test(text)) throw new NotImplemented(`${text} is not supported. Write a column or a value.`)
    throw this.#tokens.fault(noSuchColumn(text, [...this.#fields.keys()]))
  }

  #list<Item>(item: () => Item): Item[] {
    const items = [item()]
    while (this.#tokens.accept(',')) items.push(item())
    return items
  }

  #closed<Inner>(inner: Inner): Inner {
    if (!this.#tokens.accept(')')) throw this.#tokens.unexpected(`) or ${OPERATORS}`)
    return inner
  }

  #ended<Whole>(whole: Whole, otherwise: string): Whole {
    if (this.#tokens.next.kind !== 'end') throw this.#tokens.unexpected(otherwise)
    return whole
  }

  #descend(): void {
    if (++this.#depth > MAX_DEPTH) throw this.#tokens.fault(`it is nested more than ${MAX_DEPTH} deep.`)
  }
}
