import { BadRequest } from '../../../generated/problems.ts'
import type { Cell } from '../../context/sql.ts'
import { noSuchColumn } from '../../tables/sql/nearest.ts'
import type { Dialect } from './dialect.ts'
import type { Feed, Property } from './feed.ts'

/** How the rows of one reply are fetched and written. */
export interface Shape {
  /** The `columns` to ask for. */
  columns: string
  /** What follows `#` in the context URL. */
  fragment: string
  /** Roughly what a row's names add to its size. */
  overhead: number
  /** A row's members, without the braces. */
  members(row: Cell[]): string
}

function selected({ properties }: Feed, select = '*'): Property[] {
  const names = select.split(',').map((name) => name.trim())
  const known = properties.map(({ name }) => name)
  const unknown = names.find((name) => name !== '*' && !known.includes(name))
  if (unknown !== undefined) throw new BadRequest(`In $select: ${noSuchColumn(unknown, known)}`)
  return names.includes('*') ? properties : properties.filter(({ name }) => names.includes(name))
}

/** Full metadata names each type that JSON's own strings and booleans do not give away (JSON Format 4.0, 4.5.3). */
function typeAnnotation(name: string, { attributes }: Property['type']): string {
  const type = /Edm\.(\w+)/.exec(attributes)?.[1]
  return type === 'String' || type === 'Boolean' ? '' : `"${name}@odata.type":"#${type}",`
}

export function shapeOf(feed: Feed, select: string | undefined, { metadata, quoted }: Dialect): Shape {
  const shown = selected(feed, select)
  const hiddenKey = feed.key.filter((property) => !shown.includes(property))
  // A client that cannot work out a row's address from its key must be told it.
  const withId = metadata === 'full' || (metadata === 'minimal' && hiddenKey.length > 0)
  const fetched = withId ? [...shown, ...hiddenKey] : shown
  const labels = shown.map(({ name, type }) => `${metadata === 'full' ? typeAnnotation(name, type) : ''}"${name}":`)

  function id(row: Cell[]): string {
    const parts = feed.key.map((property) => {
      const literal = encodeURIComponent(property.type.literal(row[fetched.indexOf(property)] ?? null))
      return feed.key.length > 1 ? `${encodeURIComponent(property.name)}=${literal}` : literal
    })
    return `"@odata.id":${JSON.stringify(`${feed.root}/Rows(${parts.join()})`)},`
  }

  function values(row: Cell[]): string[] {
    return shown.map(({ type }, index) => {
      const cell = row[index] ?? null
      return labels[index] + (cell === null ? 'null' : type.json(cell, quoted))
    })
  }

  return {
    columns: fetched.map(({ name }) => `"${name}"`).join(),
    fragment: shown === feed.properties ? 'Rows' : `Rows(${shown.map(({ name }) => name).join()})`,
    overhead: Buffer.byteLength(labels.join()),
    members: (row) => (withId ? id(row) : '') + values(row).join(),
  }
}

const KEY_PART = /(?:([^=,']+)=)?('(?:[^']|'')*'|[\w.:+-]+)(?:,(?!$)|$)/gy

/** The filter for a key predicate: `7`, `'13113'` or `year=2020,code='13113'`. */
export function keyFilter({ key }: Feed, predicate: string): string {
  const parts = [...predicate.matchAll(KEY_PART)]
  const whole = parts.length === key.length && parts.map(([part]) => part).join('') === predicate
  const conditions = key.map(({ name }) => {
    const value = parts.find(([, named]) => named === name || (!named && key.length === 1))?.[2]
    if (whole && value) return `"${name}" eq ${value}`
    throw new BadRequest(`A row is addressed as Rows(${key.map(({ name }) => `${name}=…`).join()}).`)
  })
  return conditions.join(' and ')
}
