import { isDeepStrictEqual } from 'node:util'
import { BadRequest } from '../../../generated/problems.ts'
import type { Diff, TableProfile } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import { normalize } from '../../text/normalize.ts'
import { visibleVersions } from '../access.ts'
import { findVersion } from '../resources/find-version.ts'
import { type FoundTable, findTable } from '../tables/find-table.ts'
import { diffRows } from './diff-rows.ts'
import type { Comparison, SharedColumn } from './diff-statements.ts'

async function versionBefore({ db, viewer }: Context, { source }: FoundTable): Promise<number> {
  const before = await visibleVersions(db, viewer, 'drafts too')
    .where('resources.id', '=', source.resourceId)
    .where('versions.number', '<', source.version)
    .select('versions.number')
    .orderBy('versions.number', 'desc')
    .executeTakeFirst()
  if (!before) throw new BadRequest(`${source.resourceName} has no version before ${source.version} to compare with.`)
  return before.number
}

async function sized(context: Context, { stored, source }: FoundTable) {
  const { summary } = await findVersion(context, { id: source.resourceId, version: source.version })
  return { ...stored, fileBytes: summary.size }
}

function comparisonOf(earlier: TableProfile, later: TableProfile, asked: string[] | undefined): Comparison {
  const shared = later.columns.flatMap(({ name, type }): SharedColumn | [] => {
    const before = earlier.columns.find((column) => column.name === name)
    return before ? { name, earlier: before.type, later: type } : []
  })
  const find = (name: string): SharedColumn | undefined =>
    shared.find((column) => column.name === name) ?? shared.find((column) => normalize(column.name) === normalize(name))
  const missing = asked?.find((name) => !find(name))
  if (missing !== undefined) {
    const names = shared.map(({ name }) => `"${name}"`).join(', ')
    throw new BadRequest(`The key "${missing}" is not a column of both versions. They share: ${names}.`)
  }
  const keys = [later.primaryKey, earlier.primaryKey]
  const names = asked ?? keys.find((key) => key.length > 0 && key.every(find)) ?? []
  const key = [...new Set(names.flatMap((name) => find(name) ?? []))]
  // Comparing a retyped column as text or as a double could make two of its values equal.
  const isUnique = key.length > 0 && key.every((column) => column.earlier === column.later)
  return { shared, key, unique: isUnique && keys.every((each) => isDeepStrictEqual(each, names)) }
}

function diffColumns(earlier: TableProfile, later: TableProfile, shared: SharedColumn[]): Diff['columns'] {
  const alone = ({ columns }: TableProfile) =>
    columns
      .filter(({ name }) => !shared.some((column) => column.name === name))
      .map(({ name, type }) => ({ name, type }))
  return {
    added: alone(later),
    removed: alone(earlier),
    retyped: shared.flatMap(({ name, earlier: from, later: to }) => (from === to ? [] : { name, from, to })),
  }
}

export const diffVersions: Operation<'diffVersions'> = async ({ id, table, ...input }, context) => {
  const later = await findTable(context, { id, table, version: input.to })
  const version = input.from ?? (await versionBefore(context, later))
  // A lone table is often named after its file or its month, so it is compared whatever it was called.
  const first = await findTable(context, { id, version })
  const earlier =
    first.among === 1 && later.among === 1
      ? first
      : await findTable(context, { id, version, table: later.profile.name })

  const comparison = comparisonOf(earlier.profile, later.profile, input.key)
  const { shared, key } = comparison
  const { cut, ...rows } = await diffRows(
    context,
    { earlier: await sized(context, earlier), later: await sized(context, later) },
    comparison,
    input,
  )
  const warnings = [
    later.among > 1 &&
      table === undefined &&
      `This is "${later.profile.name}", the first of ${later.among} tables. Pass table to compare another.`,
    shared.length === 0 && 'The two versions have no column in common.',
    shared.length > 0 &&
      key.length === 0 &&
      'The table has no key, so a changed row counts as one removed and one added. Pass key to match rows.',
    cut && 'The rows are too wide to list them all. Pass a smaller limit, and page with offset.',
  ]
  return {
    from: earlier.source,
    to: later.source,
    table: later.profile.name,
    columns: diffColumns(earlier.profile, later.profile, shared),
    key: key.map(({ name }) => name),
    ...rows,
    warnings: warnings.filter((warning) => warning !== false),
  }
}
