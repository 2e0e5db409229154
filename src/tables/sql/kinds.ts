import type { LiteralKind } from '../../context/sql.ts'

/** What a value is, as far as filters and formats care. Lists, structures and the like are `other`. */
export type Kind = LiteralKind | 'other'

const KINDS: [RegExp, Kind][] = [
  [/^VARCHAR$/, 'text'],
  [/^U?(TINYINT|SMALLINT|INTEGER|BIGINT|HUGEINT)$/, 'integer'],
  [/^DECIMAL\(\d+, ?\d+\)$/, 'decimal'],
  [/^(DOUBLE|FLOAT)$/, 'double'],
  [/^BOOLEAN$/, 'boolean'],
  [/^DATE$/, 'date'],
  [/^TIMESTAMP[\w ]*$/, 'timestamp'],
  [/^TIME$/, 'time'],
]

export const kindOf = (duckdbType: string): Kind => KINDS.find(([types]) => types.test(duckdbType))?.[1] ?? 'other'

export const isNumeric = (kind: Kind): boolean => kind === 'integer' || kind === 'decimal' || kind === 'double'

/** The digits of a number, without its sign, point, exponent and the zeros at either end. */
export const NOT_SIGNIFICANT = '^[-0.]+|[0.]*(e.*)?$|\\.'
