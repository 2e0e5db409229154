import {
  DuckDBDateValue,
  DuckDBListVector,
  DuckDBStructVector,
  DuckDBTimestampNanosecondsValue,
  DuckDBTimestampTZValue,
  DuckDBTypeId,
  type DuckDBValueConverter,
  type DuckDBVector,
  JsonDuckDBValueConverter,
} from '@duckdb/node-api'
import type { Cell } from '../../context/sql.ts'
import { NOT_SIGNIFICANT } from './kinds.ts'
import { Refusal } from './refusal.ts'

const notSignificant = new RegExp(NOT_SIGNIFICANT, 'g')

/** A JSON number where every reader will get the same value back, and the exact digits as text otherwise. */
function exactNumber(digits: string): Cell {
  const number = Number(digits)
  if (digits.length <= 15) return number
  const survives = String(number).replace(notSignificant, '') === digits.replace(notSignificant, '')
  return survives && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : digits
}

/** 0.1 in single precision would otherwise print as 0.10000000149011612. */
function shortestFloat(value: number): Cell {
  if (!Number.isFinite(value)) return String(value)
  let digits = 1
  while (Math.fround(Number(value.toPrecision(digits))) !== value) digits++
  return Number(value.toPrecision(digits))
}

const infinity = (sign: number | bigint): string => (sign > 0 ? 'infinity' : '-infinity')

/** A DuckDB value as JSON, with nothing rounded. */
export const toCell: DuckDBValueConverter<Cell> = (value, type) => {
  if (value === null || typeof value === 'string') return value
  if (typeof value === 'bigint' || type.typeId === DuckDBTypeId.DECIMAL) return exactNumber(String(value))
  if (type.typeId === DuckDBTypeId.FLOAT) return shortestFloat(Number(value))
  if (type.typeId === DuckDBTypeId.INTERVAL) return String(value)
  // The driver prints an infinite one as the last day that it can hold.
  if (value instanceof DuckDBDateValue && !value.isFinite) return infinity(value.days)
  if (value instanceof DuckDBTimestampNanosecondsValue && !value.isFinite) return infinity(value.nanos)
  if (type.typeId === DuckDBTypeId.STRUCT && type.entryNames.some((name) => name === '' || name === '__proto__'))
    throw new Refusal("A struct inside a map, array or union needs names for its fields, as in {'a': 1, 'b': 2}.")
  return JsonDuckDBValueConverter(value, type, toCell)
}

/** The driver keys a struct's values by name, which keeps only the last of `(1, 2)`. So they are read by position. */
export function cellAt(vector: DuckDBVector, index: number): Cell {
  if (vector instanceof DuckDBListVector) {
    const items = vector.getItemVector(index)
    return items && Array.from({ length: items.itemCount }, (_, at) => cellAt(items, at))
  }
  if (!(vector instanceof DuckDBStructVector)) return toCell(vector.getItem(index), vector.type, toCell)
  if (!vector.isItemValid(index)) return null
  const entries = vector.type.entryNames.map((name, at) => [name, cellAt(vector.entryVectorAt(at), index)] as const)
  return entries[0]?.[0] === '' ? entries.map(([, cell]) => cell) : Object.fromEntries(entries)
}

// An answer must not depend on the server's time zone.
DuckDBTimestampTZValue.timezoneOffsetInMinutes = 0
