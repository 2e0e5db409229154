import { sql } from 'kysely'
import { afterAll, expect, test } from 'vitest'
import { placesQuery } from '../../src/catalog/search/memory/places-query.ts'
import { testSite } from '../support/site.ts'

const t = await testSite({ database: undefined })
afterAll(t.close)

test("SQLite finds some datasets' places without reading the whole catalog", async () => {
  const query = placesQuery(t.site.db, sql.val('[]'))
  const { rows } = await sql`explain query plan select * from ${query}`.execute(t.site.db)
  const scanned = rows.flatMap(({ detail }) => /^SCAN (\w+)/.exec(detail)?.[1] ?? [])
  expect(scanned.filter((name) => !['places', 'files', 'json_each'].includes(name))).toEqual([])
  expect(scanned).toContain('json_each')
})
