import { afterAll, describe, expect, test } from 'vitest'
import { viewerOfToken } from '../../../src/catalog/accounts/tokens.ts'
import { acceptInvitation, invite } from '../../../src/catalog/sign-in/invitations.ts'
import { operator } from '../../../src/context/viewer.ts'
import { siteWithJobs } from '../../support/jobs.ts'

const t = await siteWithJobs()
afterAll(t.close)
const { root } = t
const anyone = t.client()
const userIn = async (organization, user, role) => t.client(await t.token({ user, organization, role }))
const [admin, editor] = [await userIn('city', 'chief', 'admin'), await userIn('city', 'clerk', 'editor')]
const statusOf = (call) =>
  call.then(
    () => 200,
    ({ status }) => status,
  )

describe('a dataset', () => {
  test("starts as a draft of its editor's organization, and is found once it is published", async () => {
    const made = await editor.createDataset({ title: 'Bus stops', license: { id: 'CC0-1.0' }, extras: { a: [1] } })
    expect(made).toMatchObject({ name: 'bus-stops', draft: true, organization: { name: 'city' }, extras: { a: [1] } })
    expect((await editor.listManagedDatasets({ state: 'draft' })).items).toMatchObject([{ name: 'bus-stops' }])
    expect((await anyone.searchDatasets({ q: 'bus' })).total).toBe(0)
    expect(await editor.updateDataset({ nameOrId: made.id, draft: false })).toMatchObject({
      license: { id: 'CC0-1.0' },
    })
    expect((await anyone.searchDatasets({ q: 'bus' })).total).toBe(1)
  })

  test('takes one of two changes made against the same ETag', async () => {
    const ifMatch = (await t.app.request('/api/v1/datasets/bus-stops')).headers.get('ETag')
    const change = (title) => statusOf(editor.updateDataset({ nameOrId: 'bus-stops', title, ifMatch }))
    expect((await Promise.all([change('One'), change('Two')])).sort()).toEqual([200, 412])
  })

  test.each([
    ['a misspelt field', { title: 'x', privat: true }, /privat/],
    ['a script as its home page', { title: 'x', homepage: 'javascript:alert(1)' }, /homepage/],
    ['a NUL', { title: 'x\0' }, /NUL/],
    ['a UUID as its name', { title: 'x', name: '11111111-1111-4111-8111-111111111111' }, /UUID/],
    ['a new group', { title: 'x', groups: ['made-up'] }, /No group/],
  ])('cannot be made with %s', async (_, body, cause) => {
    const headers = {
      Authorization: `Bearer ${(await editor.createToken()).token}`,
      'Content-Type': 'application/json',
    }
    const response = await t.app.request('/api/v1/datasets', { method: 'POST', headers, body: JSON.stringify(body) })
    expect(await response.json()).toMatchObject({ status: 400, detail: expect.stringMatching(cause) })
  })

  test('keeps its files in the order given, and in the sections of their paths', async () => {
    const nameOrId = 'bus-stops'
    const link = (path) => editor.createResource({ nameOrId, path, url: 'https://example.org/file' })
    const [a, , c] = [await link('a.csv'), await link('b.csv'), await link('c.csv')]
    await editor.updateResource({ id: a.id, path: 'old/z.csv' })
    const { resources } = await editor.orderResources({ nameOrId, resources: [c.id] })
    expect(resources.map(({ name, section }) => [...section, name])).toEqual([['c.csv'], ['b.csv'], ['old', 'z.csv']])
  })

  test('describes a linked file, and says where it is when asked for its bytes', async () => {
    const [{ id, url }] = (await anyone.getDataset({ nameOrId: 'bus-stops' })).resources
    expect(await anyone.getResource({ id })).toMatchObject({ dataset: 'bus-stops', url, source: null, tables: [] })
    await expect(anyone.downloadResource({ id })).rejects.toThrow(`It links to ${url}`)
  })

  test('is moved only by an admin who is an editor of the other organization', async () => {
    const move = (client) => statusOf(client.updateDataset({ nameOrId: 'moving', organization: 'port' }))
    await editor.createDataset({ title: 'moving' })
    const both = await userIn('port', 'clerk', 'editor')
    expect([await move(both), await move(admin)]).toEqual([403, 403])
    expect(await move(await userIn('port', 'chief', 'editor'))).toBe(200)
  })

  test('is still a draft after it is deleted and reinstated', async () => {
    await editor.deleteDataset({ nameOrId: 'moving' })
    expect((await editor.listManagedDatasets({ state: 'deleted' })).total).toBe(1)
    expect(await editor.reinstateDataset({ nameOrId: 'moving' })).toMatchObject({ draft: true })
  })
})

test('a deleted group leaves its datasets, and comes back to them', async () => {
  await root.createGroup({ name: 'transport', title: '交通' })
  expect((await editor.listGroups()).items).toMatchObject([{ name: 'transport', datasetCount: 0 }])
  await editor.updateDataset({ nameOrId: 'bus-stops', groups: ['transport'] })
  const seen = async () => [
    (await anyone.getDataset({ nameOrId: 'bus-stops' })).groups.length,
    (await anyone.listGroups()).total,
  ]
  await root.deleteGroup({ name: 'transport' })
  expect(await seen()).toEqual([0, 0])
  await root.reinstateGroup({ name: 'transport' })
  expect(await seen()).toEqual([1, 1])
})

test('a change of role, and the deletion of an organization, take effect at the next request', async () => {
  const user = await userIn('lab', 'intern', 'member')
  const create = (title) => statusOf(user.createDataset({ title }))
  expect(await create('r1')).toBe(403)
  await root.setMember({ name: 'lab', user: 'intern', role: 'editor' })
  await root.deleteOrganization({ name: 'lab' })
  expect([await create('r2'), (await user.getViewer()).organizations]).toEqual([403, []])
  await root.reinstateOrganization({ name: 'lab' })
  expect(await create('r3')).toBe(200)
  await root.removeMember({ name: 'lab', user: 'intern' })
  expect(await statusOf(user.getDataset({ nameOrId: 'r3' }))).toBe(404)
})

describe('a token', () => {
  const works = ({ token }) => statusOf(t.client(token).searchDatasets())

  test('stops at the moment that it expires, whatever zone that was given in', async () => {
    const made = await editor.createToken({ expiresAt: '2026-04-02T09:00:00+09:00' })
    t.clock.time = Date.parse('2026-04-01T23:59:59Z')
    expect(await works(made)).toBe(200)
    t.clock.time += 1000
    expect(await works(made)).toBe(401)
  })

  test('is revoked at once, by its user and not by their admin', async () => {
    const made = await editor.createToken({ label: 'short' })
    expect([await statusOf(admin.revokeToken(made)), (await admin.listTokens({ user: 'clerk' })).total]).toEqual([
      404, 0,
    ])
    await editor.revokeToken(made)
    expect(await works(made)).toBe(401)
  })

  test('cannot outlast itself, or be made for another by an admin', async () => {
    const made = await editor.createToken({ expiresAt: '2026-06-01T00:00:00Z' })
    const short = t.client(made.token)
    expect((await short.createToken()).expiresAt).toBe(made.expiresAt)
    expect(await statusOf(short.updateToken({ id: made.id, expiresAt: null }))).toBe(403)
    expect(await statusOf(admin.createToken({ user: 'clerk' }))).toBe(403)
  })
})

test("the audit log says who changed what, and shows an admin only their organization's", async () => {
  await editor.updateDataset({ nameOrId: 'bus-stops', private: true })
  await root.updateOrganization({ name: 'port', title: 'Port' })
  expect((await admin.listAudit({ limit: 1 })).items).toMatchObject([
    { user: 'clerk', action: 'update', name: 'bus-stops', changes: { private: { from: false, to: true } } },
  ])
  expect((await admin.listAudit({ organization: 'port' })).total).toBe(0)
})

test('a name that an admin has made a sign-in link for is not made a sysadmin', async () => {
  await admin.setMember({ name: 'city', user: 'operator', role: 'member' })
  await invite({ ...t.site, viewer: await viewerOfToken(t.site.db, await t.token({ user: 'chief' })) }, 'operator')
  await expect(t.token({ user: 'operator', sysadmin: true })).rejects.toThrow('can already sign in')
})

test('a name that another organization took first gets no role until it is confirmed', async () => {
  await admin.setMember({ name: 'city', user: 'tanaka', role: 'member' })
  await invite({ ...t.site, viewer: await viewerOfToken(t.site.db, await t.token({ user: 'chief' })) }, 'tanaka')
  const harbour = await userIn('harbour', 'master', 'admin')
  const tanaka = { name: 'harbour', user: 'tanaka', role: 'admin' }
  expect([await statusOf(harbour.setMember(tanaka)), await statusOf(root.setMember(tanaka))]).toEqual([409, 409])
  await expect(userIn('harbour', 'tanaka', 'admin')).rejects.toThrow('--allow-existing')
  expect((await harbour.listMembers(tanaka)).items).toEqual([{ user: 'master', role: 'admin' }])

  await harbour.setMember({ ...tanaka, allowExisting: true })
  await harbour.setMember({ ...tanaka, role: 'editor' })
  expect((await harbour.listMembers(tanaka)).items).toContainEqual({ user: 'tanaka', role: 'editor' })
})

test("a reset of a password ends the tokens that its user made, and not the operator's", async () => {
  const reset = () => invite({ ...t.site, viewer: operator }, 'careless')
  const given = await userIn('city', 'careless', 'editor')
  const made = t.client((await given.createToken()).token)
  const working = () => Promise.all([given, made].map((client) => statusOf(client.getViewer())))
  await acceptInvitation(t.site, await reset(), 'a first long password')
  expect(await working()).toEqual([200, 200])
  await reset()
  expect(await working()).toEqual([200, 401])
})

test("a licence's title and address are its own dataset's, and can be corrected", async () => {
  const editor = await userIn('city', 'licensor', 'editor')
  const terms = (title) => ({ id: 'other', title, url: `https://example.org/${title}` })
  await editor.createDataset({ title: 'Hidden terms', private: true, license: terms('secret') })
  const { name: nameOrId } = await editor.createDataset({ title: 'Open terms', license: terms('typo') })
  expect((await editor.updateDataset({ nameOrId, draft: false })).license).toEqual(terms('typo'))
  await editor.updateDataset({ nameOrId, license: terms('open') })
  await editor.updateDataset({ nameOrId, license: { id: 'other' } })
  expect((await anyone.getDataset({ nameOrId })).license).toEqual(terms('open'))
  expect((await anyone.listLicenses()).items.filter(({ id }) => id === 'other')).toEqual([terms('open')])
  const { result } = await (await t.app.request(`/api/3/action/package_show?id=${nameOrId}`)).json()
  expect(result).toMatchObject({ license_title: 'open', license_url: 'https://example.org/open' })
})
