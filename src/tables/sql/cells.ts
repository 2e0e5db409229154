import {
  DuckDBTimestampTZValue,
  DuckDBTypeId,
  type DuckDBValueConverter,
  JsonDuckDBValueConverter,
} from '@duckdb/node-api'
import type { Cell } from '../../context/sql.ts'
import { NOT_SIGNIFICANT } from './kinds.ts'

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

/** A DuckDB value as JSON, with nothing rounded. */
export const toCell: DuckDBValueConverter<Cell> = (value, type) => {
  if (value === null || typeof value === 'string') return value
  if (typeof value === 'bigint' || type.typeId === DuckDBTypeId.DECIMAL) return exactNumber(String(value))
  if (type.typeId === DuckDBTypeId.FLOAT) return shortestFloat(Number(value))
  if (type.typeId === DuckDBTypeId.INTERVAL) return String(value)
  return JsonDuckDBValueConverter(value, type, toCell)
}

// An answer must not depend on the server's time zone.
DuckDBTimestampTZValue.timezoneOffsetInMinutes = 0
