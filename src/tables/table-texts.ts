import type { TableProfile } from '../../generated/types.ts'
import { openDuckDb, quoteName, quoteText, streamTable } from './duckdb.ts'

/** A GeoJSON shape is coordinates, which nobody searches for as text. */
const GEOMETRY = quoteText('^\\{("type":"\\w+",)?"coordinates":')

/** Batches of all the text in a file's tables: headings, notes, and each text column's distinct values. */
export async function* tableTexts(duckdbPath: string, profiles: TableProfile[]): AsyncIterable<string[]> {
  if (profiles.length === 0) return
  const { connection, close } = await openDuckDb(duckdbPath, { access_mode: 'READ_ONLY' })
  try {
    for (const [index, { columns, notes }] of profiles.entries()) {
      yield [...columns.map((column) => column.name), ...notes]
      for (const name of columns.filter(({ maxLength }) => maxLength).map(({ name }) => quoteName(name))) {
        await connection.run(`CREATE OR REPLACE TEMP TABLE texts AS
          SELECT DISTINCT ${name} FROM t${index} WHERE NOT (${name} ^@ '{' AND regexp_matches(${name}, ${GEOMETRY}))`)
        for await (const chunk of streamTable(connection, 'texts')) yield chunk.getColumnValues(0).map(String)
      }
    }
  } finally {
    close()
  }
}
