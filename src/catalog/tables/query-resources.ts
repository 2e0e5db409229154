import { BadRequest } from '../../../generated/problems.ts'
import type { QueryRows } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import { type FoundTable, findTable, type TableAddress } from './find-table.ts'
import { roomForRows } from './reply-size.ts'

type AliasedTable = FoundTable & { alias: string; warnings: string[] }

const citation = ({ alias, profile, source }: AliasedTable) => ({ alias, table: profile.name, ...source })

async function aliased(context: Context, alias: string, address: TableAddress): Promise<AliasedTable> {
  const found = await findTable(context, address)
  const { profile, among } = found
  const guessed = among > 1 && address.table === undefined
  const which = guessed ? [`This is "${profile.name}", the first of ${among} tables. Pass table to read another.`] : []
  return { ...found, alias, warnings: [...which, ...profile.warnings] }
}

async function run(
  context: Context,
  input: { sql: string; max_rows: number; max_bytes: number },
  tables: AliasedTable[],
): Promise<QueryRows> {
  const warnings = tables.flatMap(({ alias, warnings }) =>
    warnings.map((warning) => (tables.length > 1 ? `${alias}: ${warning}` : warning)),
  )
  const room = roomForRows(tables.map(citation), warnings)
  const limits = { maxRows: input.max_rows, maxBytes: Math.min(input.max_bytes, room) }
  const named = Object.fromEntries(tables.map(({ alias, stored }) => [alias, stored]))
  const { columns, rows, cutBy } = await context.sql.query(input.sql, named, limits, context.signal?.())
  if (cutBy) {
    const limit = cutBy === 'maxRows' ? `max_rows (${input.max_rows})` : `max_bytes (${input.max_bytes})`
    const advice = 'Aggregate, select less, or page with ORDER BY, LIMIT and OFFSET.'
    warnings.unshift(`The result was truncated after ${rows.length} rows, at ${limit}. ${advice}`)
  }
  return { columns, rows, rowCount: rows.length, truncated: cutBy !== undefined, warnings }
}

export const queryResource: Operation<'queryResource'> = async (input, context) => {
  const table = await aliased(context, 'data', input)
  return { ...(await run(context, input, [table])), table: table.profile.name, source: table.source }
}

function checkAliases(aliases: string[]): void {
  if (aliases.length === 0) throw new BadRequest('resources is empty. Give each table an alias and an id.')
  const seen = new Set<string>()
  for (const alias of aliases) {
    if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(alias)) {
      throw new BadRequest(`The alias "${alias}" must be letters, digits and underscores, and not start with a digit.`)
    }
    if (seen.has(alias.toLowerCase())) throw new BadRequest(`The alias "${alias}" is given twice.`)
    seen.add(alias.toLowerCase())
  }
}

export const queryResources: Operation<'queryResources'> = async (input, context) => {
  checkAliases(input.resources.map(({ alias }) => alias))
  const tables = await Promise.all(input.resources.map((resource) => aliased(context, resource.alias, resource)))
  return { ...(await run(context, input, tables)), sources: tables.map(citation) }
}
