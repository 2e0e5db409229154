import { hash } from 'node:crypto'
import mime from 'mime'
import type { Fields } from '../../catalog/portal/entry.ts'
import { parseDate } from '../../text/dates.ts'

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** PostgreSQL cannot store NUL. */
export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).replaceAll('\0', '') : ''

/** Catalogs write a list of one as the thing itself. */
export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value == null ? [] : [value])

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location)

/** Pages link to it, so `javascript:` and its like are left in the source's record. */
export function addressOf(value: unknown): string | null {
  const url = textOf(value).trim()
  return /^(https?|ftp):\/\//i.test(url) ? url : null
}

/** `03/04/2020` is in March or in April. */
export function isAmbiguousDate(value: unknown): boolean {
  if (!/^\s*\d\d?[-/.]/.test(textOf(value))) return false
  const [dayFirst, monthFirst] = [parseDate(textOf(value).trim(), 'day'), parseDate(textOf(value).trim(), 'month')]
  return dayFirst !== undefined && monthFirst !== undefined && dayFirst.date !== monthFirst.date
}

/** A time with no zone is in UTC, as CKAN's are. */
export function timeOf(value: unknown): string | null {
  const text = textOf(value).trim()
  const written = parseDate(text, 'day') ?? parseDate(text, 'month')
  if (!written || isAmbiguousDate(text)) return null
  const time = new Date(`${written.date}T${written.time ?? '00:00:00'}${written.offset ?? 'Z'}`)
  return Number.isNaN(time.getTime()) ? null : time.toISOString()
}

/** `CSV`, `.csv` and `text/csv` are one format. */
export function formatFrom(value: unknown): string | null {
  const written = textOf(value).trim().toLowerCase()
  return mime.getExtension(written) || written.replace(/^\./, '') || null
}

export const fieldSet = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/))

const isEmpty = (value: unknown): boolean => value == null || value === '' || (Array.isArray(value) && !value.length)

/** The fields that say something, other than those named. */
export const otherFields = (record: Fields, named: ReadonlySet<string>): Fields =>
  Object.fromEntries(Object.entries(record).filter(([key, value]) => !named.has(key) && !isEmpty(value)))

export const uuidOf = (value: unknown): string | null =>
  /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(textOf(value)) ? textOf(value).toLowerCase() : null

/** The same parts always give the same UUID, of version 8. */
export const derivedUuid = (...parts: unknown[]): string =>
  hash('sha256', JSON.stringify(parts)).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')
