import { build } from 'esbuild'
import { afterAll, expect, test } from 'vitest'
import { launchBrowser, openTab } from '../support/browser.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
await t.write({ 'towns.csv': '町名,人口\n本町,1200\n' })
const [{ resourceId: id }] = await t.import('towns.csv')
const [url, otherOrigin] = [await t.listen(), await t.listen()]
const browser = await launchBrowser()
afterAll(() => browser.close().then(t.close))

test('the client runs in a page of another origin', async () => {
  const bundle = await build({ entryPoints: ['generated/client.ts'], bundle: true, globalName: 'daicho', write: false })
  const page = await browser.newPage()
  await page.goto(`${otherOrigin}/healthz`)
  await page.addScriptTag({ content: bundle.outputFiles[0].text })
  const token = await t.token({ user: 'reader' })
  const rows = await page.evaluate(
    async ({ id, ...options }) =>
      (await globalThis.daicho.createClient(options).queryResource({ id, sql: 'select * from data' })).rows,
    { baseUrl: url, token, id },
  )
  expect(rows).toEqual([['本町', 1200]])
})

test('/docs shows the operations in the reader’s colours, with no error and no request to another site', async () => {
  const { page, faults } = await openTab(browser, url, { colorScheme: 'dark' })
  await page.goto('/docs')
  await page.getByText('Get a dataset with its files.').click()
  await page.getByText("The dataset's name (slug) or UUID.").waitFor()
  expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe('dark')
  expect(faults).toEqual([])
})
