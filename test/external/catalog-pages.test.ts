import { afterAll, expect, test } from 'vitest'
import { pageOf, pdfOf } from '../catalog/documents/files.ts'
import { launchBrowser, openTab } from '../support/browser.ts'
import { siteWithJobs } from '../support/jobs.ts'
import { PASSWORD, userWithPassword } from '../surfaces/pages/visitor.ts'

const t = await siteWithJobs()
await t.write({
  'parks/parks.csv':
    'name,kind,area,lat,lon\nNorth,Garden,900,35.1,139.1\nEast,Garden,120,35.2,139.2\nWest,Field,40,35.3,139.1\n',
  'parks/plan.pdf': pdfOf(['First page', 'Second page'].map(pageOf)),
})
await t.import('parks', { dataset: 'parks', changes: { organization: 'city' } })
await userWithPassword(t, { user: 'chief', organization: 'city', role: 'admin' })
const url = await t.listen()
const browser = await launchBrowser()
afterAll(() => browser.close().then(t.close))

const SQL = 'SELECT kind, sum(area) AS total FROM data GROUP BY 1 ORDER BY 2 DESC'

/** Clicks a link or button that loads a page, and audits that page. */
const clicker = (page, audit) => async (role, name) => {
  await Promise.all([page.waitForEvent('load'), page.getByRole(role, { name, exact: true }).first().click()])
  await audit()
}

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

test('sign in, upload, correct and publish', async () => {
  const { page, faults, audit } = await openTab(browser, url, { colorScheme: 'dark' })
  const click = clicker(page, audit)
  await page.goto('/datasets')
  await click('link', 'Sign in')
  await page.getByLabel('User name').fill('chief')
  await page.getByLabel('Password').fill(PASSWORD)
  await click('button', 'Sign in')
  await page.getByLabel('Title').fill('Bus stops')
  await click('button', 'Create')

  await page
    .locator('[type=file]')
    .setInputFiles({ name: '停留所.csv', mimeType: 'text/csv', buffer: Buffer.from('stop,route\nHall,12\nPier,7\n') })
  await page.getByText('Waiting to be read').waitFor()
  await audit()
  await t.work()
  await click('link', 'Check how it was read')
  await page.getByLabel('Type of route').selectOption('VARCHAR')
  await click('button', 'Apply corrections')
  await t.work()
  await page.getByRole('button', { name: 'Clear all corrections' }).waitFor()
  await click('link', 'Back to the dataset')

  const dropped = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File(['Notes on the stops.'], 'notes.txt'))
    return transfer
  })
  await page.locator('.drop').dispatchEvent('drop', { dataTransfer: dropped })
  await page.getByRole('link', { name: 'notes.txt' }).waitFor()
  await t.work()
  await expect(t.client().getDataset({ nameOrId: 'bus-stops' })).rejects.toMatchObject({ status: 404 })
  await click('button', 'Publish')

  const { resources } = await t.client().getDataset({ nameOrId: 'bus-stops' })
  const { id } = resources.find(({ name }) => name === '停留所.csv')
  expect((await t.client().queryResource({ id, sql: 'SELECT * FROM data' })).rows).toEqual([
    ['Hall', '12'],
    ['Pier', '7'],
  ])
  for (const link of ['Details', 'Publishing', 'Organizations', 'city', 'Publishing', 'Account'])
    await click('link', link)
  await click('button', 'Sign out')
  expect(new URL(page.url()).pathname).toBe('/sign-in')
  expect(faults).toEqual([])
}, 180_000)
