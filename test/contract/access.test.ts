import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { setPassword } from '../../src/catalog/sign-in/sessions.ts'
import { post, rpc } from '../support/mcp.ts'
import {
  addExampleDataset,
  callRest,
  exampleOf,
  exampleSite,
  isAimed,
  MISSING,
  operations,
  prepare,
  snapshot,
} from './fixture.ts'
import { everything, MARK, OWNER } from './surfaces.ts'

const t = await exampleSite()
afterAll(t.close)

async function caller(user, rank, rights) {
  let token
  for (const each of rights) token = await t.token({ user, ...each })
  const account = await t.site.db.selectFrom('users').selectAll().where('name', '=', user).executeTakeFirstOrThrow()
  return { user, rank, token, session: await setPassword(t.site, account, 'a long enough password', async () => {}) }
}

const RANKS = { user: 0, member: 1, editor: 2, admin: 3, sysadmin: 4 }
const callers = [
  { user: 'anonymous', rank: -1 },
  await caller('outsider', 0, [{ organization: 'port', role: 'admin' }]),
]
for (const role of ['member', 'editor', 'admin'])
  callers.push(
    await caller(
      role,
      RANKS[role],
      ['city', OWNER].map((organization) => ({ organization, role })),
    ),
  )
callers.push(await caller('sysadmin', RANKS.sysadmin, [{ sysadmin: true }]))

const before = new Map()
for (const each of callers) before.set(each, await everything(t.app, MISSING, each))
const secret = await addExampleDataset(t, 'confidential', MARK, { organization: OWNER })
const { restore } = await snapshot(t)
afterEach(restore)

/** How a dataset comes to be in each state, and the least rank that still sees it. */
const STATES = {
  public: { seenFrom: -1, enter: async () => {} },
  private: { seenFrom: RANKS.member, enter: (nameOrId) => t.root.updateDataset({ nameOrId, private: true }) },
  draft: { seenFrom: RANKS.editor, enter: (nameOrId) => t.root.updateDataset({ nameOrId, draft: true }) },
  deleted: { seenFrom: Infinity, enter: (nameOrId) => t.root.deleteDataset({ nameOrId }) },
}

const textsOf = (replies, keep = (_reply, _name) => true) =>
  Object.fromEntries([...replies].filter(([name, reply]) => keep(reply, name)).map(([name, { text }]) => [name, text]))

/** The requests whose reply names one of these, although the request did not. */
const mentioning = (replies, ...ids) =>
  Object.keys(
    textsOf(
      replies,
      ({ text, manages }, name) => !manages && ids.some((id) => text.includes(id) && !name.includes(id)),
    ),
  )

const isServed = ({ text }) => text.startsWith('200') && !text.includes('"isError":true')

describe('reading', async () => {
  const open = await everything(t.app, secret, callers[0])

  test('the sweep finds a public dataset on every surface', () => {
    const found = mentioning(open, MISSING.dataset, MISSING.table).join('\n')
    for (const surface of [
      'REST',
      'MCP',
      'action/package_search',
      '/data.json',
      '/feed.xml',
      'sitemap',
      'GET /datasets\n',
    ])
      expect(found).toContain(surface)
    expect(open.get(`GET /odata/v1/resources/${MISSING.table}/Rows`).text).toContain(`${MARK}東町`)
  })

  describe.each(['private', 'draft', 'deleted'])('a %s dataset', (state) => {
    const { seenFrom, enter } = STATES[state]

    test.each(callers.filter(({ rank }) => rank < Math.min(seenFrom, RANKS.editor)))(
      'changes no reply to $user, and its own IDs answer as missing ones do',
      async (each) => {
        await enter(secret.dataset)
        expect(textsOf(await everything(t.app, secret, each))).toEqual(textsOf(before.get(each)))
      },
    )

    test.each(callers.filter(({ rank }) => rank >= RANKS.editor && rank < seenFrom))(
      'is missing to $user too, except where it is managed',
      async (each) => {
        await enter(secret.dataset)
        const replies = await everything(t.app, secret, each)
        const served = ({ aimed, manages }) => aimed && !manages
        expect(textsOf(replies, served)).toEqual(textsOf(before.get(each), served))
        expect(mentioning(replies, MISSING.dataset, MISSING.table, MISSING.document)).toEqual([])
      },
    )

    test.each(callers.filter(({ rank }) => rank >= seenFrom))(
      'is served to $user, for no cache to keep',
      async (each) => {
        await enter(secret.dataset)
        const replies = await everything(t.app, secret, each)
        // OData serves only what is public, and CKAN and data packages have no word for a draft.
        const isDue = (name) => !(state === 'private' ? /odata/ : /odata|action\/|datapackage/).test(name)
        const refused = (reply, name) => reply.aimed && isServed(open.get(name)) && isDue(name) && !isServed(reply)
        expect(Object.keys(textsOf(replies, refused))).toEqual([])
        const kept = ({ text, cache }) => text.includes(MISSING.table) && cache !== 'private, no-store'
        expect(Object.keys(textsOf(replies, kept))).toEqual([])
        const listed = mentioning(replies, MISSING.dataset).filter((name) => name.startsWith('REST searchDatasets'))
        expect(listed.length > 0).toBe(state === 'private')
      },
    )
  })

  test.each([callers[0], callers.at(-1)])(
    'deleted resources of a public dataset are missing to $user',
    async (each) => {
      for (const id of [secret.table, secret.document]) await t.root.deleteResource({ id })
      const replies = await everything(t.app, secret, each)
      const served = ({ aimed, manages }, name) => aimed && !manages && !name.includes(MISSING.dataset)
      expect(textsOf(replies, served)).toEqual(textsOf(before.get(each), served))
      expect(mentioning(replies, MISSING.table, MISSING.document, `${MARK}西町`)).toEqual([])
    },
  )

  test.each([callers[0], callers.at(-1)])('a deleted version is served to no one, $user included', async (each) => {
    await t.root.deleteVersion({ id: secret.table, version: 2 })
    expect(mentioning(open, `${MARK}西町`)).not.toEqual([])
    expect(mentioning(await everything(t.app, secret, each), `${MARK}西町`, `${MISSING.table}?version=2`)).toEqual([])
  })
})

/** What the manual says that a caller gets, worked out apart from the code that decides it. */
function expectedStatus(operation, state, { user, rank }) {
  const { id, role, path, result } = operation
  if (user === 'anonymous') return 401
  if (path.includes('/tokens/')) return user === 'sysadmin' ? result.status : 404
  if (path.includes('/jobs/')) return rank >= RANKS.editor ? result.status : 404
  if (id === 'listAudit' && user === 'outsider') return result.status
  if (isAimed(operation)) {
    const onDeleted = (thing) => id === `reinstate${thing}` || id === `purge${thing}`
    const seenFrom = onDeleted('Dataset')
      ? RANKS.editor
      : Math.max(STATES[state].seenFrom, onDeleted('Resource') ? RANKS.editor : -1)
    if (rank < seenFrom) return 404
  }
  return rank >= RANKS[role] ? result.status : 403
}

describe.each(operations.filter(({ role }) => role))('$id', (operation) => {
  const input = exampleOf(operation, t.ids)

  test.each(isAimed(operation) ? Object.keys(STATES) : ['public'])(
    'lets each role do what it may with a %s dataset, and a refusal changes nothing',
    async (state) => {
      await STATES[state === 'deleted' ? 'public' : state].enter(t.ids.dataset)
      await prepare(t, operation, input)
      if (state === 'deleted' && !/^(reinstate|purge)Dataset/.test(operation.id))
        await STATES.deleted.enter(t.ids.dataset)
      const start = await snapshot(t)
      for (const each of callers) {
        const response = await callRest(t.app, operation, input, { token: each.token })
        const text = await response.text()
        expect(response.status, `${each.user}: ${text}`).toBe(expectedStatus(operation, state, each))
        if (response.ok) await start.restore()
        else expect((await snapshot(t)).rows).toEqual(start.rows)
        if (response.status !== 404) continue
        const missing = await (
          await callRest(t.app, operation, exampleOf(operation, MISSING), { token: each.token })
        ).text()
        expect(Object.keys(t.ids).reduce((masked, key) => masked.replace(t.ids[key], MISSING[key]), text)).toBe(missing)
      }
    },
  )
})

test.each(['Bearer daicho_wrong', 'Bearer', 'Basic YTpi', ''])(
  'the header "Authorization: %s" gets 401, not the public view',
  async (Authorization) => {
    const overRest = await t.app.request('/api/v1/datasets', { headers: { Authorization } })
    const overMcp = await post(t.app, '/api/mcp', rpc('tools/list'), { Authorization })
    expect([overRest.status, overMcp.status]).toEqual([401, 401])
    expect(overMcp.headers.get('WWW-Authenticate')).toMatch(/^Bearer/)
  },
)

test("a page's session gives no rights in the API", async () => {
  const response = await t.app.request('/api/v1/me', {
    headers: { Cookie: `daicho_session=${callers.at(-1).session}` },
  })
  expect(response.status).toBe(401)
})

test('a token is stored only as a hash, and never logged', async () => {
  expect(JSON.stringify([(await snapshot(t)).rows, t.logged])).not.toContain(callers[1].token.slice('daicho_'.length))
})
