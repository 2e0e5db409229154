import { type RawBuilder, sql } from 'kysely'
import { TEXT_INDEX } from '../../../src/registry/search/entries.ts'
import type { Database } from '../../../src/storage/database.ts'
import { type TextEntry, TextIndex } from '../../../src/storage/text-index.ts'
import { COMMON_WORD, rareWord } from '../registry/city.ts'

// A registry is grown by copying the rows of a built city. Each copy has its own IDs, place on the map and rare words,
// and the same common words, which is the hard case for an index.

const LETTERS = [...new Set(Array.from({ length: 2000 }, (_, number) => rareWord(number).slice(0, 4)).join(''))]
  .filter((letter) => !`${COMMON_WORD}ビル`.includes(letter))
  .join('')

/** The letters in another order for each copy, and in their own for the city itself. */
function lettersOf(copy: number): string {
  const place = (letter: string): number =>
    copy === 0 ? 0 : Math.sin(copy * 1000 + letter.charCodeAt(0) * copy ** 0.5)
  return [...LETTERS].sort((a, b) => place(a) - place(b)).join('')
}

export function respeller(copy: number): (text: string) => string {
  const [letters, pattern] = [lettersOf(copy), new RegExp(`[${LETTERS}]`, 'g')]
  return (text) => text.replace(pattern, (letter) => letters.charAt(LETTERS.indexOf(letter)))
}

/** Gives the function that adds a copy of the city, which has `size` buildings. The first call sets the city's rows aside. */
export async function cityCopier(db: Database, size: number): Promise<(copy: number) => Promise<void>> {
  const tables = await db.introspection.getTables()
  for (const name of ['registryLedger', 'registryEntries', TEXT_INDEX]) {
    const key = sql.ref(name === TEXT_INDEX ? 'rowid' : 'row')
    await sql`create table if not exists ${sql.table(`${name}City`)} as select * from ${sql.table(name)} order by ${key}`.execute(
      db,
    )
  }
  const texts =
    await sql<TextEntry>`select rowid as id, tokens from ${sql.table(`${TEXT_INDEX}City`)} order by 1`.execute(db)

  return async (copy) => {
    const [east, north, shift, respell] = [-(copy % 10), Math.floor(copy / 10), copy * size, respeller(copy)]
    const moved = (column: string): RawBuilder<unknown> =>
      sql`replace(${sql.ref(column)}, '"longitude":139.', ${`"longitude":${139 + east}.`})`
    const changed: Record<string, RawBuilder<unknown>> = {
      row: sql`"row" + ${shift}`,
      id: sql`left(id, 10) || lpad((right(id, 8)::int + ${shift})::text, 8, '0')`,
      band: sql`band + ${north * 1000}`,
      longitude: sql`longitude + ${east}`,
      latitude: sql`latitude + ${north}`,
      nameKey: sql`translate("nameKey", ${LETTERS}, ${lettersOf(copy)})`,
      building: sql`replace(${moved('building')}, '"latitude":35.', ${`"latitude":${35 + north}.`})`,
    }
    for (const { name, columns } of tables.filter(({ name }) => /^registry(Ledger|Entries)$/.test(name))) {
      const names = columns.map((column) => column.name)
      await sql`insert into ${sql.table(name)} (${sql.join(names.map(sql.ref))})
        select ${sql.join(names.map((column) => changed[column] ?? sql.ref(column)))} from ${sql.table(`${name}City`)}`.execute(
        db,
      )
    }
    await new TextIndex(db, TEXT_INDEX).add(
      texts.rows.map(({ id, tokens }) => ({ id: id + shift, tokens: respell(tokens) })),
    )
  }
}
