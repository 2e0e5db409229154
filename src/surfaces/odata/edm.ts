import type { Cell } from '../../context/sql.ts'
import { type Kind, kindOf } from '../../tables/sql/kinds.ts'

/** How one DuckDB type appears in OData. */
export interface EdmType {
  /** The attributes of its Property element. */
  attributes: string
  /** A cell that is not null, as JSON. A client that cannot hold long numbers asks for them `quoted`. */
  json(cell: Cell, quoted: boolean): string
  /** A cell as it is written in a URL. */
  literal(cell: Cell): string
}

const asText = (cell: Cell): string => (typeof cell === 'string' ? cell : JSON.stringify(cell))

/** Edm.Decimal has no exponents. */
function digits(cell: Cell): string {
  const written = String(cell)
  return written.includes('e') ? Number(cell).toLocaleString('en', { maximumSignificantDigits: 17 }) : written
}

/** A timestamp that names no zone is given as UTC, since OData has no type without one. */
const instant = (cell: Cell): string => `${String(cell).replace(' ', 'T').replace(/\+00$/, '')}Z`

const exact = (attributes: string): EdmType => ({
  attributes,
  json: (cell, quoted) => (quoted ? `"${digits(cell)}"` : digits(cell)),
  literal: digits,
})

const temporal = (attributes: string, literal: (cell: Cell) => string): EdmType => ({
  attributes,
  json: (cell) => `"${literal(cell)}"`,
  literal,
})

const TEXT: EdmType = {
  attributes: 'Type="Edm.String"',
  json: (cell) => JSON.stringify(asText(cell)),
  literal: (cell) => `'${asText(cell).replaceAll("'", "''")}'`,
}

const BY_KIND: Partial<Record<Kind, EdmType>> = {
  integer: exact('Type="Edm.Int64"'),
  double: {
    attributes: 'Type="Edm.Double"',
    json: (cell) => JSON.stringify(cell).replace('Infinity', 'INF'),
    literal: String,
  },
  boolean: { attributes: 'Type="Edm.Boolean"', json: String, literal: String },
  date: temporal('Type="Edm.Date"', String),
  time: temporal('Type="Edm.TimeOfDay" Precision="6"', String),
  timestamp: temporal('Type="Edm.DateTimeOffset" Precision="9"', instant),
}

export function edmType(duckdbType: string): EdmType {
  const kind = kindOf(duckdbType)
  if (kind !== 'decimal' && !/^(U?HUGEINT|UBIGINT)$/.test(duckdbType)) return BY_KIND[kind] ?? TEXT
  const [precision = 39, scale = 0] = duckdbType.match(/\d+/g) ?? []
  return exact(`Type="Edm.Decimal" Precision="${precision}" Scale="${scale}"`)
}
