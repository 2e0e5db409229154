import { afterAll, expect, test } from 'vitest'
import { harvest } from '../../src/ingest/harvest/harvest.ts'
import { testSite } from '../support/site.ts'
import { corpusPath } from './corpus.ts'
import { labelledRows } from './labelled.ts'

async function tokyoSite(settings) {
  const t = await testSite(settings)
  const source = corpusPath('catalog/tokyo-ckan-package-show.tar.gz')
  await harvest(t.site, { source, web: { allowHosts: [], fetchPauseMs: 0 }, onOutcome() {} })
  return t
}

const t = await tokyoSite({ database: undefined })
afterAll(t.close)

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

test.runIf(process.env.DAICHO_TEST_POSTGRES)(
  'PostgreSQL gives the same results, in the same order, with the same facets',
  async ({ onTestFinished }) => {
    const other = await tokyoSite({})
    onTestFinished(other.close)
    for (const q of [...labelledRows('dataset-searches.tsv').map(({ search }) => search), '都', 'pdf', '']) {
      const ask = ({ client }) => client().searchDatasets({ q, facets: true })
      expect(await ask(other), q).toEqual(await ask(t))
    }
  },
  600_000,
)
