import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely'
import type { Context } from '../../context/context.ts'
import { listOf } from '../../storage/lists.ts'
import type { Tables } from '../../storage/schema/index.ts'
import { walk } from '../../storage/walk.ts'
import { listedResources, visibleDatasets } from '../access.ts'
import { type Facet, has } from '../search/facets.ts'
import { selectDatasets } from '../search/select-datasets.ts'
import { WHOLE_LIST } from './collections.ts'

type Comparison = '=' | '<' | '<=' | '>' | '>='
type Column = 'id' | 'name' | 'title' | 'homepage' | 'licenseTitle' | 'organizationId' | 'createdAt' | 'updatedAt'

interface ExtraCondition {
  extra: string
  value: string
  /** Whether the value may be some whole words of the extra, and not all of it. */
  inPart: boolean
}

/** Which datasets a caller wants, as plain data. */
export type Condition =
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition }
  | { words: string }
  | { facet: Facet; value: string }
  | { column: Column; is: Comparison; value: string }
  | { text: `${'datasets' | 'resources'}.${'name' | 'description'}` | 'datasets.title'; holds: string }
  | { link: string }
  | ExtraCondition
  | { private: boolean }

const eb = expressionBuilder<Tables, 'datasets'>()

/** Both databases fold the letters of ASCII alone. */
const folded = (text: string): string => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase())

/** An empty part is held by any text but an empty one. */
const containsAnyCase = (column: string, part: string): Expression<SqlBool> =>
  part
    ? sql`replace(lower(${sql.ref(column)}), ${folded(part)}, '') <> lower(${sql.ref(column)})`
    : sql`${sql.ref(column)} <> ''`

/** The JSON's text narrows the search, in a way that both databases have, and its values then decide. */
async function withExtra({ db, viewer }: Context, { extra, value, inPart }: ExtraCondition): Promise<string[]> {
  const words = (text: string): string =>
    ` ${folded(text)
      .split(/[^\p{L}\p{N}]+/u)
      .filter(Boolean)
      .join(' ')} `
  const wanted = inPart ? words(value) : folded(value)
  const matches = (held: unknown): boolean => {
    const text = typeof held === 'string' ? held : JSON.stringify(held)
    return inPart ? words(text).includes(wanted) : folded(text) === wanted
  }
  const candidates = visibleDatasets(db, viewer)
    .where(containsAnyCase('extras', `${JSON.stringify(extra)}:`))
    .where(containsAnyCase('extras', words(value).split(' ')[1] ?? ''))
  const ids: string[] = []
  for await (const { id, extras } of walk(candidates.select(['id', 'extras']), 'id')) {
    const held = Object.entries(JSON.parse(extras)).find(([key]) => folded(key) === folded(extra))?.[1]
    if ([held ?? []].flat().some(matches)) ids.push(id)
  }
  return ids
}

/** For `selectDatasets`. It is never null, so it can be negated. */
export async function whereOf(context: Context, condition: Condition): Promise<Expression<SqlBool>> {
  const each = (parts: Condition[]) => Promise.all(parts.map((part) => whereOf(context, part)))
  if ('all' in condition) return eb.and(await each(condition.all))
  if ('any' in condition) return eb.or(await each(condition.any))
  if ('not' in condition) return eb.not(eb.parens(await whereOf(context, condition.not)))
  if ('facet' in condition) return has(condition.facet, condition.value)
  if ('private' in condition) return eb('datasets.private', '=', condition.private ? 1 : 0)
  const withResource = (test: Expression<SqlBool>): Expression<SqlBool> =>
    eb('datasets.id', 'in', listedResources(context.db, context.viewer).where(test).select('datasets.id'))
  if ('link' in condition) return withResource(sql`resources.url = ${condition.link}`)
  if ('text' in condition) {
    const test = containsAnyCase(condition.text, condition.holds)
    return condition.text.startsWith('resources.') ? withResource(test) : test
  }
  if ('extra' in condition) return eb('datasets.id', 'in', listOf(context.db, await withExtra(context, condition)))
  if ('column' in condition) {
    const column = `datasets.${condition.column}` as const
    return eb.and([eb(column, 'is not', null), eb(column, condition.is, condition.value)])
  }
  const { ids } = await selectDatasets(context, { q: condition.words, semantic: false, everyWord: true, ...WHOLE_LIST })
  return eb('datasets.id', 'in', listOf(context.db, ids))
}
