import type { Condition } from '../../catalog/portal/conditions.ts'
import { EVERYTHING, SearchQueryError, term } from './search-fields.ts'

const MOST_TOKENS = 600
const MOST_DEPTH = 20

/** A quoted phrase, a range, a bracket or a sign, a field's name with its colon, or a word. */
const TOKEN = /"(?:\\.|[^"\\])*"|[[{][^\]}]*[\]}]|[()]|[-+!](?=\S)|[\p{L}\p{N}_*.]+:(?!\/\/)|(?:\\.|[^\s()"\\])+|\S/gu

/** Reads the part of Solr's syntax that CKAN's clients use. Terms with no operator between them must all hold. */
export function parseSolr(query: string, now: Date): Condition {
  const tokens = [...(query.match(TOKEN) ?? [])]
  if (tokens.length > MOST_TOKENS) throw new SearchQueryError(`It has over ${MOST_TOKENS} parts.`)
  const accept = (...choices: string[]): boolean => choices.includes(tokens[0] ?? '') && Boolean(tokens.shift())

  function clause(field: string, depth: number): Condition {
    if (depth > MOST_DEPTH) throw new SearchQueryError(`It is nested more than ${MOST_DEPTH} deep.`)
    if (accept('-', '!', 'NOT')) return { not: clause(field, depth + 1) }
    if (accept('+')) return clause(field, depth + 1)
    if (accept('(')) {
      const inner = alternatives(field, depth + 1)
      if (!accept(')')) throw new SearchQueryError('A bracket is never closed.')
      return inner
    }
    const token = tokens.shift()
    if (token === undefined || /^[)"]$/.test(token))
      throw new SearchQueryError('A value or a closing quote is missing.')
    return /^[^"[{\\]+:$/.test(token) ? clause(token.slice(0, -1), depth + 1) : term(field, token, now)
  }

  function alternatives(field: string, depth: number): Condition {
    const any: Condition[] = []
    do {
      const all = [clause(field, depth)]
      while (accept('AND', '&&') || !['OR', '||', ')', undefined].includes(tokens[0])) all.push(clause(field, depth))
      any.push({ all })
    } while (accept('OR', '||'))
    return any.length > 1 ? { any } : (any[0] as Condition)
  }

  const condition = tokens.length > 0 ? alternatives('text', 0) : EVERYTHING
  if (tokens.length > 0) throw new SearchQueryError('A bracket is closed that was never opened.')
  return condition
}
