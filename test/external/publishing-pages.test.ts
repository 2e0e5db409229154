import { afterAll, expect, test } from 'vitest'
import { clicker, launchBrowser, openTab } from '../support/browser.ts'
import { siteWithJobs } from '../support/jobs.ts'
import { PASSWORD, userWithPassword } from '../surfaces/pages/visitor.ts'

const t = await siteWithJobs()
await userWithPassword(t, { user: 'chief', organization: 'city', role: 'admin' })
const url = await t.listen()
const browser = await launchBrowser()
afterAll(() => browser.close().then(t.close))

async function startDataset(page, click, title) {
  await page.goto('/datasets')
  await click('link', 'Sign in')
  await page.getByLabel('User name').fill('chief')
  await page.getByLabel('Password').fill(PASSWORD)
  await click('button', 'Sign in')
  await page.getByLabel('Title').fill(title)
  await click('button', 'Create')
}

test('sign in, upload, correct and publish', async () => {
  const { page, faults, audit } = await openTab(browser, url, { colorScheme: 'dark' })
  const click = clicker(page, audit)
  await startDataset(page, click, 'Bus stops')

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

test("a dropped folder's folders become sections, and its hidden files stay behind", async () => {
  const wanted = ['予算/2026/歳出.csv', '予算/summary.csv']
  const hidden = ['予算/.DS_Store', '予算/Thumbs.db', '予算/2026/~$歳出.xlsx']
  await t.write(Object.fromEntries([...wanted, ...hidden].map((name) => [name, `file\n${name}\n`])))
  const { page, faults } = await openTab(browser, url)
  await startDataset(
    page,
    clicker(page, () => {}),
    'Budget',
  )

  // No script can make a folder's entry, so the browser itself does the drop.
  const devTools = await page.context().newCDPSession(page)
  const data = { items: [], files: [t.path('予算')], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devTools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data })
  await page.getByRole('link', { name: '予算 / 2026 / 歳出.csv' }).waitFor()
  await page.locator('.uploads:empty').waitFor({ state: 'attached' })

  const client = t.client(await t.token({ user: 'operator', sysadmin: true }))
  const { resources } = await client.getDataset({ nameOrId: 'budget' })
  expect(resources.map(({ section, name }) => [...section, name].join('/')).sort()).toEqual(wanted)
  expect(faults).toEqual([])
}, 120_000)
