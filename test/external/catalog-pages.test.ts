import { afterAll, expect, test } from 'vitest'
import { pageOf, pdfOf } from '../catalog/documents/files.ts'
import { clicker, launchBrowser, openTab } from '../support/browser.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
await t.write({
  'parks/parks.csv':
    'name,kind,area,lat,lon\nNorth,Garden,900,35.1,139.1\nEast,Garden,120,35.2,139.2\nWest,Field,40,35.3,139.1\n',
  'parks/plan.pdf': pdfOf(['First page', 'Second page'].map(pageOf)),
})
await t.import('parks', { dataset: 'parks', changes: { organization: 'city' } })
const url = await t.listen()
const browser = await launchBrowser()
afterAll(() => browser.close().then(t.close))

const SQL = 'SELECT kind, sum(area) AS total FROM data GROUP BY 1 ORDER BY 2 DESC'

async function datasetToResult(page, click) {
  await page.goto('/datasets?q=parks')
  await click('link', 'parks')
  await click('link', 'parks.csv')
  await click('link', 'SQL and charts')
  await page.getByRole('textbox').fill(SQL)
  await click('button', 'Run')
  expect(await page.locator('#result td').allTextContents()).toEqual(['Garden', '1020', 'Field', '40'])
}

test('from a dataset to SQL to a chart, whose link shows the same chart', async () => {
  const { page, faults, audit } = await openTab(browser, url)
  const click = clicker(page, audit)
  await datasetToResult(page, click)
  await page.waitForSelector('#plot rect')
  const [long, short] = await page
    .locator('#plot rect')
    .evaluateAll((bars) => bars.map((bar) => bar.width.baseVal.value))
  expect(long / short).toBeCloseTo(1020 / 40)
  await audit()

  await page.getByRole('combobox', { name: /^Chart/ }).selectOption('dot')
  await page.goto(await page.locator('#result .copyable code').textContent())
  await page.waitForSelector('#plot circle')
  expect(await page.locator('#plot circle').count()).toBe(2)
  for (const tab of ['Columns', 'Versions', 'Use and cite', 'parks', 'plan.pdf']) await click('link', tab)
  expect(faults).toEqual([])
}, 120_000)

test('the result needs no JavaScript, and fits a phone', async () => {
  const { page } = await openTab(browser, url, { javaScriptEnabled: false, viewport: { width: 360, height: 700 } })
  await datasetToResult(
    page,
    clicker(page, () => {}),
  )
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360)
}, 120_000)
