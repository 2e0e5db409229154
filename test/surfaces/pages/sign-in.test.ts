import { afterAll, beforeEach, expect, test } from 'vitest'
import { removeUser } from '../../../src/catalog/sign-in/users.ts'
import { testSite } from '../../support/site.ts'
import { PASSWORD, userWithPassword, visitor } from './visitor.ts'

const t = await testSite({ trustProxy: true })
afterAll(t.close)
await t.write({ 'pay.csv': 'grade,yen\nA,100\n' })
const [{ resourceId }] = await t.import('pay.csv', { dataset: 'pay', changes: { organization: 'city', private: true } })
await userWithPassword(t, { user: 'chief', organization: 'city', role: 'admin' })
await userWithPassword(t, { user: 'root', sysadmin: true })
const MINUTE = 60_000
beforeEach(() => {
  t.clock.time += 16 * MINUTE
})

async function signedIn(user) {
  const browser = visitor(t)
  expect((await browser.signIn(user)).status).toBe(303)
  return browser
}

test('a publishing page sends a stranger to sign in, and back to it and nowhere else', async () => {
  const browser = visitor(t)
  const door = (await browser.request('/publish/account')).headers.get('Location')
  const fields = { do: 'signIn', user: 'chief', password: PASSWORD }
  const reply = await browser.post(door, fields)
  expect(reply.headers.get('Location')).toBe('/publish/account')
  expect(reply.headers.get('Set-Cookie')).toMatch(/HttpOnly; SameSite=Lax/)
  expect((await visitor(t).post('/sign-in?next=//elsewhere.example', fields)).headers.get('Location')).toBe('/publish')
})

test('a wrong password, an unknown name and a user with no password are refused alike', async () => {
  await t.token({ user: 'robot' })
  const pages = new Set()
  for (const user of ['chief', 'nobody', 'robot']) {
    const reply = await visitor(t).signIn(user, '')
    expect([reply.status, reply.headers.has('Set-Cookie')]).toEqual([401, false])
    pages.add((await reply.text()).replace(`value="${user}"`, ''))
  }
  expect(pages.size).toBe(1)
})

test('guesses sent at once stop at five, for that address alone and for a quarter of an hour', async () => {
  const guesses = await Promise.all(Array.from({ length: 8 }, () => visitor(t).signIn('chief', 'guess')))
  expect(guesses.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429])
  const right = await visitor(t).signIn('chief')
  expect([right.status, right.headers.get('Retry-After')]).toEqual([429, '900'])
  expect((await visitor(t, { address: '192.0.2.2' }).signIn('chief')).status).toBe(303)
  t.clock.time += 15 * MINUTE
  for (let time = 0; time < 6; time++) await signedIn('chief')
})

test('a session reads private data on pages, uncached, and never through the API', async () => {
  const browser = await signedIn('chief')
  for (const path of ['/datasets/pay', `/resources/${resourceId}.md`, `/publish/resources/${resourceId}/download`]) {
    const reply = await browser.request(path)
    expect([reply.status, reply.headers.get('Cache-Control')]).toEqual([200, 'private, no-store'])
    expect(await reply.text()).toMatch(/pay|grade/)
  }
  for (const path of [
    '/api/v1/datasets/pay',
    `/api/v1/resources/${resourceId}/download`,
    '/datasets/pay/datapackage.json',
  ])
    expect((await browser.request(path)).status).toBe(404)
  expect((await browser.request('/api/v1/datasets/pay', { method: 'DELETE' })).status).toBe(401)
})

test.each([
  { Origin: 'http://elsewhere.example' },
  { Origin: 'null' },
  { Origin: '' },
  { 'Sec-Fetch-Site': 'same-site' },
])('a form or file sent with %o changes nothing', async (headers) => {
  const browser = await signedIn('chief')
  const replies = [
    await browser.post('/publish/datasets/pay/details', { do: 'delete' }, headers),
    await browser.request('/publish/datasets/pay/files?name=x.csv', { method: 'POST', body: 'a\n1\n', headers }),
    await visitor(t).post('/sign-in', { do: 'signIn', user: 'chief', password: PASSWORD }, headers),
  ]
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403])
  expect(await browser.text('/datasets/pay.md')).toContain('1 file')
})

test('a token is no session', async () => {
  const headers = { Authorization: `Bearer ${await t.token({ user: 'root' })}` }
  expect((await visitor(t).request('/publish', { headers })).status).toBe(303)
})

test('a session ends on signing out, after twelve hours, with a new password and with its user', async () => {
  const session = await userWithPassword(t, { user: 'clerk', organization: 'city' })
  await visitor(t, { session }).post('/publish/account', { do: 'signOut' })
  expect(await visitor(t, { session }).isSignedIn()).toBe(false)

  const old = await signedIn('clerk')
  t.clock.time += 12 * 60 * MINUTE
  expect(await old.isSignedIn()).toBe(false)

  const [here, elsewhere] = [await signedIn('clerk'), await signedIn('clerk')]
  const change = { do: 'password', new: 'another long phrase', again: 'another long phrase' }
  expect((await here.post('/publish/account', { ...change, password: 'wrong' })).status).toBe(401)
  expect(await elsewhere.isSignedIn()).toBe(true)
  await here.post('/publish/account', { ...change, password: PASSWORD })
  expect([await here.isSignedIn(), await elsewhere.isSignedIn()]).toEqual([true, false])
  expect((await visitor(t).signIn('clerk')).status).toBe(401)

  await removeUser(t.site, 'clerk')
  expect(await here.isSignedIn()).toBe(false)
})

async function linkFor(admin, user) {
  await admin.post('/publish/organizations/city', { do: 'add', user, known: user, role: 'editor' })
  const reply = await admin.post('/publish/organizations/city', { do: 'invite', user })
  return /\/set-password\?code=[\w-]+/.exec(await reply.text())?.[0] ?? reply.status
}

test("an admin's link lets a newcomer set a password, once and within three days", async () => {
  const admin = await signedIn('chief')
  const [link, late] = [await linkFor(admin, 'newcomer'), await linkFor(admin, 'latecomer')]
  const browser = visitor(t)
  const set = (to, password, again = password) => browser.post(to, { do: 'set', new: password, again })
  expect((await set(link, 'short')).status).toBe(400)
  expect((await set(link, PASSWORD, 'something else entirely')).status).toBe(400)
  expect((await set(link, PASSWORD)).status).toBe(303)
  expect(await browser.isSignedIn()).toBe(true)
  expect((await set(link, 'a second long phrase')).status).toBe(404)
  t.clock.time += 3 * 24 * 60 * MINUTE
  expect((await set(late, PASSWORD)).status).toBe(404)
  expect(JSON.stringify(t.logged)).not.toContain(link.split('=')[1])
})

test('only a sysadmin can make a link for one who has a password, a token or other rights', async () => {
  const [admin, root] = [await signedIn('chief'), await signedIn('root')]
  await userWithPassword(t, { user: 'settled' })
  await t.token({ user: 'script' })
  await root.post('/publish/organizations', { do: 'create', title: 'ward' })
  await root.post('/publish/organizations/ward', { do: 'member', user: 'neighbour', role: 'admin' })
  for (const user of ['root', 'settled', 'script', 'neighbour']) expect(await linkFor(admin, user)).toBe(403)

  const settled = await signedIn('settled')
  expect(await linkFor(root, 'settled')).toMatch(/code=/)
  expect(await settled.isSignedIn()).toBe(false)
})

test('on HTTPS the cookie is bound to the host', async () => {
  const secure = await testSite({ baseUrl: 'https://data.example' })
  await userWithPassword(secure, { user: 'root' })
  const browser = visitor(secure)
  const reply = await browser.post(
    '/sign-in',
    { do: 'signIn', user: 'root', password: PASSWORD },
    { Origin: 'https://data.example' },
  )
  expect(reply.headers.get('Set-Cookie')).toMatch(/^__Host-daicho_session=.*; Secure/)
  expect(await browser.isSignedIn()).toBe(true)
  await secure.close()
})

test('behind a proxy that the site was not told of, the cookie is still for HTTPS alone', async () => {
  const headers = { Origin: 'https://data.example', 'Sec-Fetch-Site': 'same-origin' }
  const reply = await visitor(t).post('/sign-in', { do: 'signIn', user: 'root', password: PASSWORD }, headers)
  expect(reply.headers.get('Set-Cookie')).toMatch(/; Secure/)
})

test('a name that someone already has gives them nothing until the admin confirms it', async () => {
  const namesake = visitor(t, { session: await userWithPassword(t, { user: 'namesake', organization: 'port' }) })
  const admin = await signedIn('chief')
  const add = (more = {}) =>
    admin.post('/publish/organizations/city', { do: 'add', user: 'namesake', role: 'member', ...more })
  const asked = await add()
  expect([asked.status, (await namesake.request('/datasets/pay')).status]).toEqual([409, 404])
  expect(await asked.text()).toContain('name="known" value="namesake"')
  await add({ known: 'namesake' })
  expect((await namesake.request('/datasets/pay')).status).toBe(200)
})
