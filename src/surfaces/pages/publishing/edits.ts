import { hash } from 'node:crypto'
import { withQuery } from '../paths.ts'
import { Fields } from './form-page.tsx'

type Values = Record<string, string | string[] | null | undefined>

interface Edit {
  shown: Fields
  /** For the form's hidden fields. `began` has a digest of each value as it was stored. */
  values: { etag: string; began: string }
}

const queryFrom = (values: Values): string => withQuery('', values).slice(1)

function digestOf(fields: Fields, name: string): string {
  const values = fields.all(name).map((value) => value.replaceAll('\r\n', '\n').trim())
  return hash('sha1', JSON.stringify(values.filter(Boolean).sort()), 'base64url')
}

/**
 * What the form for a stored thing shows. After someone else has changed it, that is the editor's changes laid over
 * theirs, so that saving again does not undo what the editor never touched, such as its being made private.
 */
export function editOf(typed: Fields | undefined, etag: string, stored: Values): Edit {
  if (typed?.has('etag')) return { shown: typed, values: { etag: typed.text('etag'), began: typed.text('began') } }
  const [now, began] = [new Fields(queryFrom(stored).replaceAll('%00', '')), new Fields(typed?.text('began') ?? '')]
  const each = (value: (name: string) => Values[string]): string =>
    queryFrom(Object.fromEntries(Object.keys(stored).map((name) => [name, value(name)])))
  const merged = each((name) => (typed && digestOf(typed, name) !== began.text(name) ? typed : now).all(name))
  return { shown: new Fields(merged), values: { etag, began: each((name) => digestOf(now, name)) } }
}
