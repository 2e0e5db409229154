import { BadRequest, NotImplemented } from '../../../generated/problems.ts'

const SUPPORTED = ['filter', 'select', 'orderby', 'top', 'skip', 'count', 'skiptoken', 'format'] as const
const UNSUPPORTED = ['expand', 'search', 'apply', 'compute', 'levels', 'index', 'deltatoken', 'schemaversion', 'id']
/** Ours, and not OData's. */
const CUSTOM = ['table', 'version'] as const

export type Options = Partial<Record<(typeof SUPPORTED | typeof CUSTOM)[number], string>>

const FORMS: [keyof Options, RegExp, string][] = [
  ['top', /^\d+$/, 'a whole number, 0 or more'],
  ['skip', /^\d+$/, 'a whole number, 0 or more'],
  ['count', /^(true|false)$/i, 'true or false'],
  ['skiptoken', /^\d+-\d+-\w+$/, 'left as it is in the next link'],
]

/** Case and `$` are optional, as in OData 4.01: a filter that was ignored would give wrong rows in silence. */
export function readOptions(query: URLSearchParams): Options {
  const options: Options = {}
  for (const [written, value] of query) {
    const bare = written.toLowerCase().replace(/^\$/, '')
    if (UNSUPPORTED.includes(bare)) throw new NotImplemented(`$${bare} is not supported.`)
    const name = [...SUPPORTED, ...CUSTOM].find((known) => known === bare)
    if (!name && written.startsWith('$')) throw new BadRequest(`${written} is not an OData query option.`)
    if (!name) continue
    if (name in options) throw new BadRequest(`${written} is given twice.`)
    if (!value.trim()) throw new BadRequest(`${written} is empty.`)
    options[name] = value
  }
  for (const [name, form, wanted] of FORMS) {
    const value = options[name]
    if (value !== undefined && !form.test(value)) throw new BadRequest(`$${name} must be ${wanted}.`)
  }
  return options
}

/** These apply only to a collection (URL Conventions 4.01, 5.1). */
export function checkForOneRow(options: Options): void {
  const stray = ['filter', 'orderby', 'top', 'skip', 'count', 'skiptoken'].find((name) => name in options)
  if (stray) throw new BadRequest(`$${stray} applies to Rows, and not to one row.`)
}

/** Our own options are left out, since the service's root has them. */
export function writeOptions(options: Options): string {
  return SUPPORTED.flatMap((name) => (options[name] ? `$${name}=${encodeURIComponent(options[name])}` : [])).join('&')
}

/** Where the next page starts, and in which rows. It grants nothing: access is checked on every page. */
export interface SkipToken {
  version: number
  offset: number
  revision: string
}

export const writeSkipToken = ({ version, offset, revision }: SkipToken): string => `${version}-${offset}-${revision}`

export function readSkipToken({ skiptoken }: Options): SkipToken | undefined {
  if (!skiptoken) return undefined
  const [version, offset, revision = ''] = skiptoken.split('-')
  return { version: Number(version), offset: Number(offset), revision }
}
