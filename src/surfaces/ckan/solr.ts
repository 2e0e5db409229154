import { BadRequest } from '../../../generated/problems.ts'
import type { Condition } from '../../catalog/portal/conditions.ts'
import { timeOf } from '../../ingest/harvest/values.ts'

/** CKAN gives this a type and a status of its own. */
export class SearchQueryError extends BadRequest {}

const MOST_TOKENS = 600
const MOST_DEPTH = 20
const EVERYTHING: Condition = { all: [] }
const FACETS = {
  organization: 'organization',
  groups: 'group',
  tags: 'tag',
  res_format: 'format',
  license_id: 'license',
} as const
const COLUMNS = { id: 'id', name: 'name', owner_org: 'organizationId' } as const
const TIMES = { metadata_created: 'createdAt', metadata_modified: 'updatedAt' } as const
const TEXTS = { title: 'title', notes: 'description' } as const
/** What every dataset that can be found has in these fields. */
const CONSTANTS = { state: 'active', type: 'dataset', dataset_type: 'dataset', entity_type: 'package' }
const DAYS = { MINUTE: 1 / 1440, HOUR: 1 / 24, DAY: 1 }

/** A quoted phrase, a range, a bracket or a sign, a field's name with its colon, or a word. */
const TOKEN = /"(?:\\.|[^"\\])*"|[[{][^\]}]*[\]}]|[()]|[-+!](?=\S)|[\p{L}\p{N}_*.]+:(?!\/\/)|(?:\\.|[^\s()"\\])+|\S/gu

const lookUp = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined

export const facetOf = (field: string) => lookUp(FACETS, field)

/** A time, or `NOW` less or plus some minutes, hours, days, months or years, perhaps rounded down to its day. */
function instant(written: string, now: Date): string {
  const [isRelative, count = '0', unit = 'DAY', rounded] =
    /^NOW(?:([-+]\d{1,4})(MINUTE|HOUR|DAY|MONTH|YEAR)S?)?(\/DAY)?$/.exec(written) ?? []
  const moved = new Date(now.getTime() + Number(count) * (lookUp(DAYS, unit) ?? 0) * 86_400_000)
  if (!lookUp(DAYS, unit)) moved.setUTCMonth(moved.getUTCMonth() + Number(count) * (unit === 'YEAR' ? 12 : 1))
  if (rounded) moved.setUTCHours(0, 0, 0, 0)
  const time = timeOf(isRelative ? moved.toISOString() : written)
  if (!time) throw new SearchQueryError(`${written} is no time. Write one as 2024-04-01T00:00:00Z or NOW-7DAYS.`)
  return time
}

const unquoted = (token: string): string => token.replace(/^"(.*)"$/s, '$1').replace(/\\(.)/gs, '$1')

function range(field: string, token: string, now: Date): Condition {
  const [, from = '', to = ''] = /^.\s*(\S+)\s+TO\s+(\S+)\s*.$/.exec(token) ?? []
  const column = lookUp(TIMES, field) ?? lookUp(COLUMNS, field)
  if (!from || !column)
    throw new SearchQueryError(
      `A range is written [FROM TO END], and is for id, name, ${Object.keys(TIMES).join(' or ')}.`,
    )
  const bound = (written: string, is: '<' | '<=' | '>' | '>='): Condition =>
    written === '*'
      ? EVERYTHING
      : { column, is, value: lookUp(TIMES, field) ? instant(unquoted(written), now) : unquoted(written) }
  return { all: [bound(from, token.startsWith('[') ? '>=' : '>'), bound(to, token.endsWith(']') ? '<=' : '<')] }
}

function term(field: string, token: string, now: Date): Condition {
  const value = unquoted(token)
  const [facet, column, time, text] = [
    facetOf(field),
    lookUp(COLUMNS, field),
    lookUp(TIMES, field),
    lookUp(TEXTS, field),
  ]
  if (token === '*' && (field === 'text' || field === '*' || field === 'id' || field === 'name')) return EVERYTHING
  if (field === 'text') return { words: token.startsWith('"') ? token : value.replaceAll('*', '') }
  if (/^[[{]/.test(token)) return range(field, token, now)
  if (text) return { text, holds: value.replace(/^\*|\*$/g, '') }
  if (column && /^[^*"]+\*$/.test(token)) return range(field, `[${token.slice(0, -1)} TO ${token.slice(0, -1)}~]`, now)
  if (/^[^"]*(?<!\\)\*/.test(token)) throw new SearchQueryError(`${field} takes no wildcard.`)
  if (facet) return { facet, value }
  if (column) return { column, is: '=', value }
  if (time) return { column: time, is: '=', value: instant(value, now) }
  if (field === 'capacity' || field === 'private') return { private: /^(private|true)$/i.test(value) }
  const constant = lookUp(CONSTANTS, field)
  if (constant) return constant === value ? EVERYTHING : { any: [] }
  return { extra: field.replace(/^extras_/, ''), value }
}

/** Reads the part of Solr's syntax that CKAN's clients use. Terms with no operator between them must all hold. */
export function parseSolr(query: string, now: Date): Condition {
  const tokens = [...(query.match(TOKEN) ?? [])]
  if (tokens.length > MOST_TOKENS) throw new SearchQueryError(`It has over ${MOST_TOKENS} parts.`)
  const accept = (...choices: string[]): boolean => choices.includes(tokens[0] ?? '') && Boolean(tokens.shift())

  function clause(field: string, depth: number): Condition {
    if (depth > MOST_DEPTH) throw new SearchQueryError('It is nested too deeply.')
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
