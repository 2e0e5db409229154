import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely'
import type { Context } from '../../context/context.ts'
import { listOf } from '../../storage/lists.ts'
import type { Tables } from '../../storage/schema/index.ts'
import { type Facet, has } from '../search/facets.ts'
import { selectDatasets } from '../search/select-datasets.ts'
import { WHOLE_LIST } from './collections.ts'

type Comparison = '=' | '<' | '<=' | '>' | '>='

/** Which datasets a caller wants, as plain data. */
export type Condition =
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition }
  | { words: string }
  | { facet: Facet; value: string }
  | { column: 'id' | 'name' | 'organizationId' | 'createdAt' | 'updatedAt'; is: Comparison; value: string }
  | { text: 'title' | 'description'; holds: string }
  | { extra: string; value: string }
  | { private: boolean }

const eb = expressionBuilder<Tables, 'datasets'>()

/** Both databases fold the letters of ASCII alone. */
const containsAnyCase = (column: string, part: string): Expression<SqlBool> =>
  sql`replace(lower(${sql.ref(column)}), ${part.replace(/[A-Z]/g, (letter) => letter.toLowerCase())}, '') <> lower(${sql.ref(column)})`

/** For `selectDatasets`. It is never null, so it can be negated. */
export async function whereOf(context: Context, condition: Condition): Promise<Expression<SqlBool>> {
  const each = (parts: Condition[]) => Promise.all(parts.map((part) => whereOf(context, part)))
  if ('all' in condition) return eb.and(await each(condition.all))
  if ('any' in condition) return eb.or(await each(condition.any))
  if ('not' in condition) return eb.not(eb.parens(await whereOf(context, condition.not)))
  if ('facet' in condition) return has(condition.facet, condition.value)
  if ('private' in condition) return eb('datasets.private', '=', condition.private ? 1 : 0)
  if ('text' in condition) return containsAnyCase(`datasets.${condition.text}`, condition.holds)
  if ('extra' in condition)
    return containsAnyCase('datasets.extras', JSON.stringify({ [condition.extra]: condition.value }).slice(1, -1))
  if ('column' in condition) {
    const column = `datasets.${condition.column}` as const
    return eb.and([eb(column, 'is not', null), eb(column, condition.is, condition.value)])
  }
  const { ids } = await selectDatasets(context, { q: condition.words, semantic: false, everyWord: true, ...WHOLE_LIST })
  return eb('datasets.id', 'in', listOf(context.db, ids))
}
