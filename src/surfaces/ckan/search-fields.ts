import { BadRequest } from '../../../generated/problems.ts'
import type { Condition } from '../../catalog/portal/conditions.ts'
import { timeOf } from '../../ingest/harvest/values.ts'

/** CKAN gives this a type and a status of its own. */
export class SearchQueryError extends BadRequest {}

export const EVERYTHING: Condition = { all: [] }
const NOTHING: Condition = { any: [] }

// The fields of CKAN's index, by what answers for them here.
export const FACETS = {
  organization: 'organization',
  groups: 'group',
  tags: 'tag',
  res_format: 'format',
  license_id: 'license',
} as const
const COLUMNS = {
  id: 'id',
  name: 'name',
  owner_org: 'organizationId',
  title_string: 'title',
  url: 'homepage',
  license_title: 'licenseTitle',
} as const
const TIMES = { metadata_created: 'createdAt', metadata_modified: 'updatedAt' } as const
const TEXTS = {
  title: 'datasets.title',
  title_ngram: 'datasets.title',
  name_ngram: 'datasets.name',
  notes: 'datasets.description',
  res_name: 'resources.name',
  res_description: 'resources.description',
} as const
const PRIVACY = { capacity: ['public', 'private'], private: ['false', 'true'] }
/** What every dataset that can be found has in these fields. */
const CONSTANTS = { state: 'active', type: 'dataset', dataset_type: 'dataset', entity_type: 'package' }
/** CKAN splits these into words. Under its bare name, any other extra is one value. */
const WORDY_EXTRAS = /^(extras_.*|(author|maintainer)(_email)?)$/
/** Looking for an extra of such a name would find nothing, where CKAN finds something. */
const UNINDEXED =
  /^((res|vocab|views|num|ratings)_.*|license(_url)?|isopen|urls|(ckan|download)_url|(site|index|revision|creator_user)_id|indexed_ts|permission_labels|\*)$/
const DAYS = { MINUTE: 1 / 1440, HOUR: 1 / 24, DAY: 1 }

export const lookUp = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined

/** A time, or `NOW` less or plus some minutes, hours, days, months or years, perhaps rounded down to its day. */
function instant(written: string, now: Date): string {
  const [isRelative, count = '0', unit = 'DAY', rounded] =
    /^NOW(?:([-+]\d{1,4})(MINUTE|HOUR|DAY|MONTH|YEAR)S?)?(\/DAY)?$/.exec(written) ?? []
  const moved = new Date(now.getTime() + Number(count) * (lookUp(DAYS, unit) ?? 0) * 86_400_000)
  if (!lookUp(DAYS, unit)) {
    moved.setUTCMonth(moved.getUTCMonth() + Number(count) * (unit === 'YEAR' ? 12 : 1))
    // A month before 31 March is the end of February.
    if (moved.getUTCDate() !== now.getUTCDate()) moved.setUTCDate(0)
  }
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
      ? { column, is: '>', value: '' }
      : { column, is, value: lookUp(TIMES, field) ? instant(unquoted(written), now) : unquoted(written) }
  return { all: [bound(from, token.startsWith('[') ? '>=' : '>'), bound(to, token.endsWith(']') ? '<=' : '<')] }
}

function exactly(field: string, value: string, now: Date): Condition {
  const facet = lookUp(FACETS, field)
  if (facet) return { facet, value }
  const column = lookUp(COLUMNS, field)
  if (column) return { column, is: '=', value }
  const time = lookUp(TIMES, field)
  if (time) return { column: time, is: '=', value: instant(value, now) }
  const privacy = lookUp(PRIVACY, field)?.indexOf(value.toLowerCase())
  if (privacy !== undefined) return privacy < 0 ? NOTHING : { private: privacy === 1 }
  const constant = lookUp(CONSTANTS, field)
  if (constant) return constant === value ? EVERYTHING : NOTHING
  if (field === 'res_url') return { link: value }
  if (UNINDEXED.test(field)) throw new SearchQueryError(`The field ${field} cannot be searched here.`)
  return { extra: field.replace(/^extras_/, ''), value, inPart: WORDY_EXTRAS.test(field) }
}

/** What one value, as it was written, asks of a field. `text` is the field of words that name none. */
export function term(field: string, token: string, now: Date): Condition {
  if (/^[[{]/.test(token)) return range(field, token, now)
  if (token === '*' && (field === 'text' || field === '*')) return EVERYTHING
  const [value, isQuoted] = [unquoted(token), token.startsWith('"')]
  const operators = isQuoted ? '' : token.replace(/\\./gs, '_')
  if (/[~^]/.test(operators)) throw new SearchQueryError('Fuzzy (~) and boosted (^) terms are not supported.')
  if (field === 'text') return { words: isQuoted ? token : value.replaceAll('*', '') }
  const [text, column] = [lookUp(TEXTS, field), lookUp(COLUMNS, field)]
  if (text && !/.\*.|\?/.test(operators)) return { text, holds: isQuoted ? value : value.replace(/^\*|\*$/g, '') }
  if (column && /^[^*?]*\*$/.test(operators)) {
    const prefix = value.slice(0, -1)
    return {
      all: [
        { column, is: prefix ? '>=' : '>', value: prefix },
        { column, is: '<', value: `${prefix}\u{10ffff}` },
      ],
    }
  }
  if (/[*?]/.test(operators)) throw new SearchQueryError(`${field} takes no such wildcard.`)
  return exactly(field, value, now)
}
