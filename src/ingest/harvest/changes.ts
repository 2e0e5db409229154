import { isDeepStrictEqual } from 'node:util'
import type { Fields } from '../../catalog/portal/entry.ts'

/** What is held, with only what its source has changed replaced, so that an edit to any other field stays. */
function withChanges<Details extends object>(held: Details, then: Details, now: Details): Details {
  const changed = Object.keys({ ...then, ...now }).filter(
    (key) => !isDeepStrictEqual(Reflect.get(then, key), Reflect.get(now, key)),
  )
  const merged = { ...held, ...Object.fromEntries(changed.map((key) => [key, Reflect.get(now, key)])) }
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined)) as Details
}

/** The fields to save when a source's record goes from `then` to `now`. Each extra counts as a field. */
export function changedAtSource<Details extends { extras: Fields }>(
  heldExtras: string,
  then: Details,
  now: Details,
): Partial<Details> {
  return {
    ...withChanges<Partial<Details>>({}, then, now),
    extras: withChanges(JSON.parse(heldExtras), then.extras, now.extras),
  }
}
