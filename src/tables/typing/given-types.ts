import { UnreadableFile } from '../../formats/unreadable.ts'
import type { ReadingName } from './readings.ts'

export interface GivenType {
  name: string
  readings: ReadingName[]
  /** Absent where the cells decide, as they do a decimal's digits. */
  sqlType?: string
}

const NUMBER: ReadingName[] = ['point', 'comma']
const DATE: ReadingName[] = ['day', 'month']

const TYPES: Record<string, Omit<GivenType, 'name'>> = {
  VARCHAR: { readings: [], sqlType: 'VARCHAR' },
  BIGINT: { readings: NUMBER, sqlType: 'BIGINT' },
  DOUBLE: { readings: NUMBER, sqlType: 'DOUBLE' },
  DECIMAL: { readings: NUMBER },
  DECIMAL_POINT: { readings: ['point'] },
  DECIMAL_COMMA: { readings: ['comma'] },
  DATE: { readings: DATE, sqlType: 'DATE' },
  TIMESTAMP: { readings: DATE, sqlType: 'TIMESTAMP' },
  DATE_DMY: { readings: ['day'] },
  DATE_MDY: { readings: ['month'] },
  BOOLEAN: { readings: ['boolean'], sqlType: 'BOOLEAN' },
}
const SYNONYMS: Record<string, string> = {
  TEXT: 'VARCHAR',
  STRING: 'VARCHAR',
  INT: 'BIGINT',
  INTEGER: 'BIGINT',
  NUMBER: 'DECIMAL',
}

/** The type that a publisher named. */
export function givenType(written: string): GivenType {
  const upper = written.trim().toUpperCase()
  const name = SYNONYMS[upper] ?? upper
  const type = TYPES[name]
  if (!type) throw new UnreadableFile(`There is no type "${written}". Use one of ${Object.keys(TYPES).join(', ')}.`)
  return { name, ...type }
}
