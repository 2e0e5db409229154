import { afterAll, expect, test } from 'vitest'
import { workbookOf } from '../../catalog/documents/files.ts'
import { siteWithJobs } from '../../support/jobs.ts'
import { parse } from './read.ts'
import { userWithPassword, visitor } from './visitor.ts'

const t = await siteWithJobs()
afterAll(t.close)
const browser = visitor(t, {
  session: await userWithPassword(t, { user: 'editor', organization: 'city', role: 'editor' }),
})

/** Reads a page's form as a browser would, and gives a function that sends it with some fields changed. */
const formOn = async (path, action) => formIn(await browser.text(path), action)

function formIn(html, action) {
  const form = parse(html).querySelector(`form:has([name=do][value=${action}])`)
  const fields = [...form.querySelectorAll('[name]:not([type=checkbox]), [checked]')].map((field) => {
    const option = field.querySelector('option[selected]') ?? field.querySelector('option')
    const otherwise = field.hasAttribute('checked') ? 'on' : field.textContent
    return [field.getAttribute('name'), (option ?? field).getAttribute('value') ?? otherwise]
  })
  return (changes = {}) =>
    browser.post(form.getAttribute('action'), [
      ...fields.filter(([name]) => !(name in changes)),
      ...Object.entries(changes),
    ])
}

async function submit(path, action, changes = {}) {
  const reply = await (await formOn(path, action))(changes)
  expect(reply.status).toBe(303)
  await t.work()
}

async function upload(dataset, name, body) {
  const reply = await browser.request(`/publish/datasets/${dataset}/files?name=${name}`, { method: 'POST', body })
  return (await t.finish(reply.json())).resourceId
}

const create = (name) => submit('/publish', 'create', { title: name })
const columnsOf = async (id, table = undefined) =>
  (await t.root.getResourceSchema({ id, table })).columns.map(({ name, type }) => `${name} ${type}`)

test('a dataset is a draft until it is published, and deleting it can be undone', async () => {
  const status = async () => (await t.app.request('/datasets/parks')).status
  await create('parks')
  expect(await status()).toBe(404)
  // Publishing from there would drop what was typed but not saved.
  expect(await browser.text('/publish/datasets/parks/details')).not.toContain('value="publish"')
  await submit('/publish/datasets/parks', 'publish')
  expect(await status()).toBe(200)
  await submit('/publish/datasets/parks/details', 'delete')
  expect(await status()).toBe(404)
  await submit('/publish?state=deleted', 'reinstate')
  expect(await status()).toBe(200)
})

test('saving details changes what was typed and nothing else', async () => {
  await t.root.createDataset({
    title: 'roads',
    organization: 'city',
    tags: ['a, b'],
    groups: ['transport'],
    private: true,
  })
  await submit('/publish/datasets/roads/details', 'save', { description: 'One\r\ntwo', license: 'CC-BY-4.0' })
  expect(await t.root.getDataset({ nameOrId: 'roads' })).toMatchObject({
    description: 'One\ntwo',
    license: { id: 'CC-BY-4.0' },
    tags: ['a, b'],
    groups: [{ name: 'transport' }],
    private: true,
  })
  await submit('/publish/datasets/roads/details', 'save', { tags: '道路、橋' })
  expect((await t.root.getDataset({ nameOrId: 'roads' })).tags.toSorted()).toEqual(['橋', '道路'])
})

test('a form that is stale or wrong saves nothing, and keeps what was typed', async () => {
  await create('rivers')
  const send = await formOn('/publish/datasets/rivers/details', 'save')
  await t.root.updateDataset({ nameOrId: 'rivers', description: 'Theirs' })
  for (const [changes, status] of [
    [{}, 412],
    [{ homepage: 'javascript:alert(1)' }, 400],
  ]) {
    const reply = await send({ description: 'Mine </textarea>', ...changes })
    expect(reply.status).toBe(status)
    expect(await reply.text()).toContain('Mine &lt;/textarea&gt;')
  }
  const refused = await (await send({ homepage: 'nowhere' })).text()
  expect(parse(refused).querySelector('[name=etag]').getAttribute('value')).not.toBe(
    (await t.root.getDataset({ nameOrId: 'rivers' })).etag,
  )
  expect((await t.root.getDataset({ nameOrId: 'rivers' })).description).toBe('Theirs')
})

test("saving again after someone else's change keeps both", async () => {
  await create('wages')
  const send = await formOn('/publish/datasets/wages/details', 'save')
  await t.root.updateDataset({
    nameOrId: 'wages',
    title: 'Theirs',
    description: 'Theirs',
    private: true,
    tags: ['pay'],
  })
  const refused = await send({ description: 'Mine' })
  expect([refused.status, (await formIn(await refused.text(), 'save')()).status]).toEqual([412, 303])
  expect(await t.root.getDataset({ nameOrId: 'wages' })).toMatchObject({
    title: 'Theirs',
    description: 'Mine',
    private: true,
    tags: ['pay'],
  })
})

test('a form sent after its session ended is kept, to be sent again', async () => {
  const [stranger, fields] = [visitor(t), { do: 'create', title: 'Late "night"', name: 'late', organization: 'city' }]
  expect((await stranger.post('/publish', fields, { Origin: 'http://elsewhere.example' })).status).toBe(403)
  const kept = await stranger.post('/publish', fields)
  expect([kept.status, (await formIn(await kept.text(), 'create')()).status]).toEqual([401, 303])
  expect((await t.root.getDataset({ nameOrId: 'late' })).title).toBe('Late "night"')
})

test('corrections change how a table is read, one that fails says why, and all can be cleared', async () => {
  await create('rain')
  const id = await upload('rain', 'rain.csv', 'a,b\nplace,mm\nnorth,12\nsouth,7\n')
  const page = `/publish/resources/${id}`
  const asRead = await columnsOf(id)
  await submit(page, 'layout', { headerRows: '２' })
  expect(await columnsOf(id)).toEqual(['place VARCHAR', 'mm BIGINT'])
  await submit(page, 'columns', { 'type-1': 'VARCHAR' })
  expect(await columnsOf(id)).toEqual(['place VARCHAR', 'mm VARCHAR'])
  await submit(page, 'columns', { 'type-0': 'DATE' })
  expect(await browser.text(page)).toMatch(/could not be read.*north/s)
  await submit(page, 'clear')
  expect(await columnsOf(id)).toEqual(asRead)
})

test('a correction to one sheet leaves the others alone', async () => {
  await create('years')
  const rows = [
    ['name', 'count'],
    ['x', 1],
    ['y', 2],
  ]
  const id = await upload('years', 'years.xlsx', workbookOf({ first: rows, second: rows }))
  await submit(`/publish/resources/${id}?table=second`, 'columns', { 'type-1': 'VARCHAR' })
  expect([(await columnsOf(id, 'first'))[1], (await columnsOf(id, 'second'))[1]]).toEqual([
    'count BIGINT',
    'count VARCHAR',
  ])
})

test('a file takes new versions, goes back to an old one, and is deleted and reinstated', async () => {
  await create('fees')
  const id = await upload('fees', 'fees.csv', 'id,yen\n1,100\n')
  const reply = await browser.request(`/publish/resources/${id}/file?name=new.tsv`, {
    method: 'POST',
    body: 'id\tyen\n1\t200\n',
  })
  await t.finish(reply.json())
  const rows = async () => (await t.root.queryResource({ id, sql: 'SELECT yen FROM data' })).rows
  expect(await rows()).toEqual([[200]])
  await submit(`/publish/resources/${id}/details`, 'restore')
  expect(await rows()).toEqual([[100]])
  await submit(`/publish/resources/${id}/details`, 'delete')
  await expect(rows()).rejects.toMatchObject({ status: 404 })
  await submit('/publish/datasets/fees', 'reinstate')
  expect(await rows()).toEqual([[100]])
})

test('a token is shown once, and works until it is revoked', async () => {
  const reply = await (await formOn('/publish/account', 'token'))({ label: 'nightly' })
  const [token] = /daicho_[\w-]{43}/.exec(await reply.text())
  expect((await t.client(token).getViewer({})).user).toBe('editor')
  expect(await browser.text('/publish/account')).not.toContain(token)
  await submit('/publish/account', 'revoke')
  await expect(t.client(token).getViewer({})).rejects.toMatchObject({ status: 401 })
})

test('one who only reads gets no forms, and what they post is refused', async () => {
  await t.root.createDataset({ title: 'open', organization: 'city' })
  await t.root.updateDataset({ nameOrId: 'open', draft: false })
  const reader = visitor(t, { session: await userWithPassword(t, { user: 'reader', organization: 'city' }) })
  const replies = [
    await reader.request('/publish/datasets/open'),
    await reader.post('/publish/datasets/open', { do: 'unpublish' }),
    await reader.request('/publish/datasets/open/files?name=x.csv', { method: 'POST', body: 'a\n1\n' }),
    await browser.post('/publish/organizations/city', { do: 'member', user: 'editor', role: 'admin' }),
  ]
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403])
  expect(await t.client().getDataset({ nameOrId: 'open' })).toMatchObject({ draft: false, resources: [] })
})
