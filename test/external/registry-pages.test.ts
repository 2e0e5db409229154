import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { importSources } from '../../src/ingest/registry/import-sources.ts'
import { launchBrowser, openTab } from '../support/browser.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
await importSources(t.site, { paths: ['examples/district'], publishSources: true })
const url = await t.listen()
const browser = await launchBrowser()
afterAll(() => browser.close().then(t.close))
const [tower] = (await t.client().searchAssets({ q: '見本タワー' })).items
const height = (await t.client().getAsset({ id: tower.id })).provenance.heightM

async function searchToSource(page, onEachPage) {
  await page.goto('/')
  await onEachPage()
  await page.getByRole('searchbox').fill('見本タワー')
  await page.keyboard.press('Enter')
  await page.waitForURL('**/search?*')
  await onEachPage()
  await page.getByRole('link', { name: '見本タワー', exact: true }).click()
  await page.waitForURL(`**${tower.path}`)
  await page
    .locator('#facts dl > div', { hasText: /^Height/ })
    .getByRole('link')
    .click()
  expect(await page.locator(':target').textContent()).toContain(height.sourceRecordId)
  await onEachPage()
}

test('search → building → source record → its file, with no fault', async () => {
  const { page, faults, audit } = await openTab(browser, url)
  await searchToSource(page, audit)
  await page.locator(':target').getByRole('link', { name: 'The file, version 1' }).click()
  await page.waitForURL(`**/resources/${height.resourceId}?version=1`)
  expect(faults).toEqual([])
})

test('the same way works without JavaScript, with the footprint drawn by the server', async () => {
  const { page } = await openTab(browser, url, { javaScriptEnabled: false })
  await searchToSource(page, () => undefined)
  expect(await page.locator('.map svg path').isVisible()).toBe(true)
})

test('the map draws our tiles with their credit, and a click on a footprint leads to its page', async () => {
  const { page, faults } = await openTab(browser, url)
  await page.goto(tower.path)
  await page.locator('.map > small', { hasText: /./ }).waitFor()
  await page.locator('.map canvas').click()
  expect(await page.locator('.maplibregl-popup a').getAttribute('href')).toBe(`${url}/japan/id/${tower.id}`)
  expect(faults).toEqual([])
})

test('a base map is fetched from its host and credited, as text', async () => {
  const asked = []
  const host = createServer((request, reply) => {
    asked.push(request.url)
    reply.writeHead(204, { 'Access-Control-Allow-Origin': '*' }).end()
  })
  await once(host.listen(0, '127.0.0.1'), 'listening')
  const baseMap = `http://127.0.0.1:${host.address().port}/{z}/{x}/{y}.png`
  const mapped = await testSite({ baseMap, baseMapCredit: '<b>Survey</b>' })
  const page = await browser.newPage()
  onTestFinished(() =>
    page
      .close()
      .then(mapped.close)
      .finally(() => host.close()),
  )
  await importSources(mapped.site, { paths: ['examples/district'] })
  await page.goto((await mapped.listen()) + tower.path)
  await page.locator('.map > small', { hasText: '<b>Survey</b>' }).waitFor()
  expect(asked[0]).toMatch(/^\/18\/\d+\/\d+\.png$/)
})

test('"Connect an agent with MCP" copies the URL and the JSON', async () => {
  const { page } = await openTab(browser, url, { permissions: ['clipboard-read', 'clipboard-write'] })
  const copied = async (name) => {
    const button = await page.getByRole('button', { name }).elementHandle()
    await button.click()
    await page.waitForFunction((each) => each.textContent === 'Copied', button)
    return page.evaluate(() => navigator.clipboard.readText())
  }
  await page.goto('/japan')
  await page.getByText('Connect an agent with MCP').click()
  expect(await copied('Copy URL')).toBe(`${url}/japan/mcp`)
  expect(JSON.parse(await copied('Copy JSON'))).toEqual({ mcpServers: { daicho: { url: `${url}/japan/mcp` } } })
})

test('on a phone, in the dark and in Japanese, each kind of page fits and has no fault', async () => {
  const phone = { viewport: { width: 360, height: 740 }, colorScheme: 'dark', locale: 'ja-JP' }
  const { page, faults, audit } = await openTab(browser, url, phone)
  const hubs = [2, 4, 5].map((depth) => tower.path.split('/', depth).join('/'))
  for (const path of ['/', ...hubs, tower.path, '/japan/search?q=見本&heightMin=1']) {
    await page.goto(path)
    await audit()
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360)
  }
  expect(faults).toEqual([])
}, 120_000)
