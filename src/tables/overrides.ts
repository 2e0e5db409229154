import type { TableOverrides, TableProfile } from '../../generated/types.ts'
import { UnreadableFile } from '../formats/unreadable.ts'
import { normalize } from '../text/normalize.ts'
import { type GivenType, givenType } from './typing/given-types.ts'

const sameName = (a: string, b: string): boolean => normalize(a) === normalize(b)

/** A publisher's corrections, looked up by table and column. */
export class Overrides {
  private readonly all: TableOverrides

  constructor(all: TableOverrides = {}) {
    this.all = all
  }

  headerRows(table: string): number[] | undefined {
    return this.all.tables?.[table]?.headerRows ?? this.all.headerRows
  }

  type(table: string, column: string): GivenType | undefined {
    const types = Object.entries({ ...this.all.types, ...this.all.tables?.[table]?.types })
    const written = types.findLast(([name]) => sameName(name, column))?.[1]
    return written === undefined ? undefined : givenType(written)
  }

  /** The key's columns as the table spells them, if a key was given and the table has them all. */
  key(table: string, columns: string[]): string[] | undefined {
    const key = this.all.tables?.[table]?.key ?? this.all.key
    const found = key?.flatMap((name) => columns.find((column) => sameName(name, column)) ?? [])
    return found?.length === key?.length ? found : undefined
  }

  /** A correction that applied to nothing is a mistake, or the file has changed under it. */
  checkApplied(profiles: TableProfile[]): void {
    checkColumns(this.all, profiles)
    for (const [name, sheet] of Object.entries(this.all.tables ?? {})) {
      const profile = profiles.find((candidate) => candidate.name === name)
      if (!profile) throw notFound('Corrections are set for the table', name, profiles)
      checkColumns(sheet, [profile])
    }
  }
}

function checkColumns({ types = {}, key = [] }: TableOverrides, profiles: TableProfile[]): void {
  const columns = profiles.flatMap((profile) => profile.columns)
  for (const [subject, names] of [
    ['A type is set for', Object.keys(types)],
    ['The key names', key],
  ] as const) {
    const unknown = names.find((name) => !columns.some((column) => sameName(name, column.name)))
    if (unknown !== undefined) throw notFound(subject, unknown, columns)
  }
}

function notFound(subject: string, name: string, present: { name: string }[]): UnreadableFile {
  const names = present.slice(0, 30).map((each) => `"${each.name}"`)
  const more = present.length > names.length ? ' and more' : ''
  return new UnreadableFile(`${subject} "${name}", which is not in the file. It has ${names.join(', ')}${more}.`)
}
