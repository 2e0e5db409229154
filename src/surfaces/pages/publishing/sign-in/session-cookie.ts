import type { MiddlewareHandler } from 'hono'
import { deleteCookie, getCookie, setCookie } from 'hono/cookie'
import type { CookieOptions } from 'hono/utils/cookie'
import { Forbidden } from '../../../../../generated/problems.ts'
import { SESSION_SECONDS, signOut, viewerOfSession } from '../../../../catalog/sign-in/sessions.ts'
import { anonymous } from '../../../../context/viewer.ts'
import type { Env, Exchange } from '../../../../http/env.ts'
import { isPagePath } from '../../paths.ts'

const NAME = 'daicho_session'

/** On HTTPS the name gets `__Host-`, so that no neighbouring subdomain can plant a session. */
const optionsOf = (c: Exchange): CookieOptions => ({
  httpOnly: true,
  sameSite: 'Lax',
  // Behind a proxy and without --base-url, only the browser knows that it is on HTTPS.
  secure: c.req.header('Origin')?.startsWith('https:'),
  prefix: c.var.context.baseUrl.startsWith('https:') ? 'host' : undefined,
})

const secretOf = (c: Exchange): string | undefined => getCookie(c, NAME, optionsOf(c).prefix)

export function keepSession(c: Exchange, secret: string): void {
  setCookie(c, NAME, secret, { ...optionsOf(c), maxAge: SESSION_SECONDS })
}

export async function endSession(c: Exchange): Promise<void> {
  await signOut(c.var.context, secretOf(c) ?? '')
  deleteCookie(c, NAME, optionsOf(c))
}

/** Makes the signed-in user the viewer, on pages alone: any site may call the API, so it never looks at a cookie. */
export const sessionViewer: MiddlewareHandler<Env> = async (c, next) => {
  const { context } = c.var
  const secret = context.viewer === anonymous && isPagePath(c.req.path) && secretOf(c)
  const viewer = secret && (await viewerOfSession(context, secret))
  if (!viewer) return next()
  c.set('context', { ...context, viewer })
  await next()
  c.header('Cache-Control', 'private, no-store')
}

/** A token does not count: one that expires must not be traded for a password that does not. */
export const isSignedIn = ({ var: { context } }: Exchange): boolean => !!context.viewer.user && !context.viewer.tokenId

/** Refuses a request that another site had the browser send. Hono's `csrf` would pass one whose body is a file. */
export function requireOwnPage(c: Exchange): void {
  const site = c.req.header('Sec-Fetch-Site')
  // Browsers send that header only to HTTPS and loopback addresses.
  const isOwn = site ? site === 'same-origin' : c.req.header('Origin') === new URL(c.var.context.baseUrl).origin
  if (!isOwn) throw new Forbidden("This form can be sent only from this site's own pages.")
}
