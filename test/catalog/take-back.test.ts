import { readdir, readFile, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { purge } from '../../src/catalog/take-back/purge.ts'
import { findTarget } from '../../src/catalog/take-back/target.ts'
import { setState } from '../../src/catalog/take-back/withdraw.ts'
import { testSite } from '../support/site.ts'

let t
let id
beforeEach(async () => {
  t = await testSite()
  await t.write({ 'r/staff/list.csv': 'name,n\nharmless,1\n', 'r/staff/other.bin': 'o', 'r/open.bin': 'p' })
  id = (await t.import('r')).find(({ path }) => path.endsWith('list.csv')).resourceId
  await t.write({ 'r/staff/list.csv': 'name,n\nzyxwsecret,1\n' })
  await t.import('r')
})
afterEach(() => t.close())

const actions = {
  withdraw: async (text) => setState(t.site, await findTarget(t.site.db, text), 'withdrawn'),
  purge: async (text) => purge(t.site, await findTarget(t.site.db, text)),
}
const found = async (q) => (await t.client().searchDatasets({ q })).total
const statusOf = async (path) => (await t.app.request(`/api/v1/resources/${id}${path}`)).status

describe.each(Object.entries(actions))('%s', (_, takeBack) => {
  test.each(['staff', 'staff/list.csv', 'staff/list.csv@2'])(
    '%s stops being served, and a repeat does not bring it back',
    async (target) => {
      expect(await found('zyxwsecret')).toBe(1)
      await takeBack(target)
      await t.import('r')
      await rename(t.path('r/staff/list.csv'), t.path('r/staff/renamed.csv'))
      await t.import('r')
      expect([await found('zyxwsecret'), await statusOf('?version=2'), await statusOf('/download?version=2')]).toEqual([
        0, 404, 404,
      ])
    },
  )

  test('of one version lets the one before it answer, and its number is not given again', async () => {
    await takeBack(`${id}@2`)
    expect((await t.client().queryResource({ id, sql: 'select name from data' })).rows).toEqual([['harmless']])
    await t.write({ 'r/staff/list.csv': 'name,n\nmended,1\n' })
    await t.import('r')
    expect((await t.client().listVersions({ id })).items.map(({ version }) => version)).toEqual([3, 1])
  })
})

test('a withdrawn file stays withdrawn when its bytes change, until it is reinstated', async () => {
  await actions.withdraw(id)
  await t.write({ 'r/staff/list.csv': 'name,n\nnewer,1\n' })
  expect((await t.import('r')).at(-2)).toMatchObject({
    status: 'unchanged',
    message: expect.stringContaining('reinstate staff/list.csv'),
  })
  expect(await statusOf('')).toBe(404)
  await setState(t.site, await findTarget(t.site.db, id), 'active')
  expect(await statusOf('')).toBe(200)
})

test('a purge leaves no trace of the contents in any file of the data directory', async () => {
  const holders = async () => {
    const files = (await readdir(t.data, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile())
    const contents = await Promise.all(files.map((entry) => readFile(join(entry.parentPath, entry.name))))
    return files.filter((_, index) => contents[index].includes('yxwsecret')).map((entry) => entry.name)
  }
  expect(await holders()).not.toEqual([])
  await actions.purge('staff/list.csv@2')
  expect(await holders()).toEqual([])
})

test('a purge keeps bytes that another dataset has too', async () => {
  const [copy] = await t.import('r/staff/list.csv', { dataset: 'copy' })
  await actions.purge('staff')
  expect(await (await t.client().downloadResource({ id: copy.resourceId })).text()).toContain('zyxwsecret')
  expect(await found('zyxwsecret')).toBe(1)
})

test('what was purged is imported only on purpose, even when a script names the file itself', async () => {
  await actions.purge('open')
  await actions.purge(id)
  expect(await t.import('r/open.bin')).toMatchObject([
    { status: 'unchanged', message: expect.stringContaining('purged') },
  ])
  await t.import('r', { includePurged: true })
  expect(await found('zyxwsecret')).toBe(1)
  expect((await t.import('r')).filter(({ message }) => message)).toEqual([])
})

test('a private copy of purged bytes does not let them back where they were purged', async () => {
  await actions.purge(id)
  const copy = { dataset: 'evidence', includePurged: true, changes: { private: true } }
  expect(await t.import('r/staff/list.csv', copy)).toMatchObject([{ status: 'added' }])
  await t.import('r')
  expect(await found('zyxwsecret')).toBe(0)
})

test.each([
  ['nothing', 'Nothing is named nothing'],
  ['staff@1', 'staff has several files'],
  ['staff/list.csv@3', 'has no version 3'],
])('the target %s is refused', async (text, message) => {
  await expect(findTarget(t.site.db, text)).rejects.toThrow(message)
})
