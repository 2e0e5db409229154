import { acceptInvitation, invite } from '../../../src/catalog/sign-in/invitations.ts'
import { addUser } from '../../../src/catalog/sign-in/users.ts'
import { operator } from '../../../src/context/viewer.ts'

export const PASSWORD = 'correct horse battery'

export async function userWithPassword(t, request) {
  await addUser(t.site, request)
  return acceptInvitation(t.site, await invite({ ...t.site, viewer: operator }, request.user), PASSWORD)
}

/** A browser without scripts, at the site's own pages, which keeps its cookie. */
export function visitor(t, { session = undefined, address = '192.0.2.1' } = {}) {
  let cookie = session && `daicho_session=${session}`
  async function request(path, { headers = {}, ...init } = {}) {
    const own = { Origin: 'http://localhost', 'X-Forwarded-For': address, ...(cookie && { Cookie: cookie }) }
    const reply = await t.app.request(path, { ...init, headers: { ...own, ...headers } })
    cookie = reply.headers.get('Set-Cookie')?.split(';')[0] ?? cookie
    return reply
  }
  const post = (path, fields, headers = {}) =>
    request(path, { method: 'POST', body: new URLSearchParams(fields), headers })
  return {
    request,
    post,
    text: async (path) => (await request(path)).text(),
    signIn: (user, password = PASSWORD) => post('/sign-in', { do: 'signIn', user, password }),
    isSignedIn: async () => (await request('/publish')).status === 200,
  }
}
