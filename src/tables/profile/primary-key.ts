import type { DuckDBConnection } from '@duckdb/node-api'
import type { ColumnProfile } from '../../../generated/types.ts'
import { UnreadableFile } from '../../formats/unreadable.ts'
import { quoteName, selectText } from '../duckdb.ts'
import { namesIdentifier } from './roles.ts'

const MAX_CANDIDATES = 3

/** The first identifier, or a leading date, that every row has and no two share. A name or a figure is unique only by luck. */
export async function findKey(
  connection: DuckDBConnection,
  table: string,
  columns: ColumnProfile[],
  samples: string[][],
): Promise<string[]> {
  const candidates = columns.filter(({ name, role, type, nullable, municipalityCode }, index) => {
    const sample = samples[index] ?? []
    const isNamed = role === 'identifier' && (namesIdentifier(name) || !!municipalityCode)
    const identifies = isNamed || (index === 0 && (role === 'identifier' || type === 'DATE' || type === 'TIMESTAMP'))
    const isContact = /電話|郵便|phone|fax|zip|postal/i.test(name) && index > 0
    return identifies && !isContact && !nullable && sample.length > 1 && new Set(sample).size === sample.length
  })
  for (const { name } of candidates.slice(0, MAX_CANDIDATES)) {
    if (!(await repeatedKey(connection, table, [name]))) return [name]
  }
  return []
}

/** Refuses a key that the publisher gave and the rows do not bear out. */
export async function checkKey(
  connection: DuckDBConnection,
  table: string,
  columns: ColumnProfile[],
  key: string[],
): Promise<string[]> {
  const unfilled = columns.find(({ name, nullable }) => nullable && key.includes(name))
  if (unfilled) {
    throw new UnreadableFile(
      `The key names "${unfilled.name}", which is empty in ${unfilled.nullCount} of the rows. Fill them, or change the key.`,
    )
  }
  const repeated = key.length > 0 && (await repeatedKey(connection, table, key))
  if (repeated) {
    throw new UnreadableFile(
      `The key ${key.join(',')} does not identify a row: several have ${repeated.join(', ')}. Add a column to it.`,
    )
  }
  return key
}

async function repeatedKey(connection: DuckDBConnection, table: string, key: string[]): Promise<unknown[] | undefined> {
  const names = key.map(quoteName).join(', ')
  const [repeated] = await selectText(
    connection,
    `SELECT ${names} FROM ${table} GROUP BY ALL HAVING count(*) > 1 ORDER BY ALL LIMIT 1`,
  )
  return repeated
}
