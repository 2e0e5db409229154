import { BadRequest, NotFound } from '../../../generated/problems.ts'
import type { TableProfile } from '../../../generated/types.ts'
import type { Context } from '../../context/context.ts'
import type { StoredTable } from '../../context/sql.ts'
import { normalize } from '../../text/normalize.ts'
import { type FoundVersion, findVersion } from '../resources/find-version.ts'

export interface TableAddress {
  id: string
  version?: number
  table?: string
}

export interface PickedTable {
  profile: TableProfile
  index: number
}

export interface FoundTable extends Pick<FoundVersion, 'source'> {
  profile: TableProfile
  stored: StoredTable
  /** How many tables the file has. */
  among: number
}

export function whyNoTable({ source, tableProblem }: FoundVersion): string {
  const cause = tableProblem ?? 'Only delimited text, workbooks, Parquet and JSON records are read as tables.'
  return `${source.resourceName} holds no table. ${cause}`
}

/** A name comes before a number, since sheets are often named after years. */
export function pickTable(tables: TableProfile[], wanted = tables[0]?.name ?? ''): PickedTable {
  const loosely = (name: string): string => normalize(name).trim()
  const profile =
    tables.find(({ name }) => name === wanted) ??
    tables.find(({ name }) => loosely(name) === loosely(wanted)) ??
    (/^\d+$/.test(wanted) ? tables[Number(wanted) - 1] : undefined)
  if (profile) return { profile, index: tables.indexOf(profile) }
  throw new NotFound(
    `There is no table "${wanted}". The file has: ${tables.map(({ name }) => `"${name}"`).join(', ')}.`,
  )
}

export async function findTable(context: Context, address: TableAddress): Promise<FoundTable> {
  const found = await findVersion(context, address)
  const tables = found.tables()
  if (tables.length === 0) throw new BadRequest(whyNoTable(found))
  const { profile, index } = pickTable(tables, address.table)
  const path = await context.blobs.localPath('tables', found.readingId)
  const stored = { path, index, columns: profile.columns, rowCount: profile.rowCount }
  return { source: found.source, profile, stored, among: tables.length }
}
