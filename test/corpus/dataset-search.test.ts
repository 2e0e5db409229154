import { afterAll, expect, test } from 'vitest'
import { harvested } from '../ingest/harvest/records.ts'
import { testSite } from '../support/site.ts'
import { corpusPath } from './corpus.ts'
import { labelledRows } from './labelled.ts'

const t = await testSite()
afterAll(t.close)
await harvested(t, corpusPath('catalog/tokyo-ckan-package-show.tar.gz'))

test.each([
  ['dataset-searches.tsv', 0.9],
  ['dataset-searches-held-out.tsv', 0.9],
])('in %s, the wanted dataset is in the top five for a share of %f', async (file, share) => {
  const searches = labelledRows(file)
  let right = 0
  for (const { dataset, search: q } of searches) {
    const { items } = await t.client().searchDatasets({ q, limit: 5 })
    if (items.some(({ name }) => dataset.split(',').includes(name))) right++
  }
  console.log(`${file}: ${right} of ${searches.length}`)
  expect(right / searches.length).toBeGreaterThanOrEqual(share)
})
