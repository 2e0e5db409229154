import { sql } from 'kysely'
import { afterAll, expect, test } from 'vitest'
import { placesQuery } from '../../src/catalog/search/places.ts'
import { anonymous } from '../../src/context/viewer.ts'
import { listOf } from '../../src/storage/lists.ts'
import { testSite } from '../support/site.ts'

const t = await testSite({ database: undefined })
afterAll(t.close)

test.each([{}, { documents: true, organization: 'city', tags: ['a'], format: 'csv' }])(
  "under %j, SQLite finds a word's places without reading the whole catalog",
  async (filters) => {
    const query = placesQuery({ ...t.site, viewer: anonymous, models: { writer: {} } }, listOf(t.site.db, [1]), filters)
    const { rows } = await sql`explain query plan select * from ${query}`.execute(t.site.db)
    const scanned = rows.flatMap(({ detail }) => /^SCAN (\w+)/.exec(detail)?.[1] ?? [])
    expect(new Set(scanned)).toEqual(new Set(['json_each', 'found', 'places']))
  },
)
