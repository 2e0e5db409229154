import { accepts } from 'hono/accepts'
import { getCookie } from 'hono/cookie'
import type { Exchange } from '../../http/env.ts'

export const LANGUAGES = ['en', 'ja'] as const
export type Language = (typeof LANGUAGES)[number]
export const LANGUAGE_COOKIE = 'lang'

export interface PageOptions {
  siteName: string
  language: Language
  baseUrl?: string
  baseMap?: string
  baseMapCredit: string
  trustProxy: boolean
  bodySeconds: number
}

declare module 'hono' {
  interface ContextVariableMap {
    pageOptions: PageOptions
    hasBuildings?: boolean
  }
}

/** What a component may know of the request. */
export interface Visit {
  options: PageOptions
  format: 'html' | 'markdown'
  language: Language
  /** The site's public address, with no trailing slash. */
  baseUrl: string
  /** Percent-encoded, and without `.md`. */
  path: string
  query: URLSearchParams
  /** Who is signed in. One who sent a token is not, and gets the API's links. */
  user: string | null
  /** A site without buildings has no tab for them. */
  hasBuildings: boolean
}

export const asLanguage = (text: string | null | undefined): Language | undefined =>
  LANGUAGES.find((language) => language === text)

function languageOf(c: Exchange, query: URLSearchParams): Language {
  const wanted = (): string =>
    accepts(c, {
      header: 'Accept-Language',
      supports: [...LANGUAGES],
      default: '',
      match: (ranges) =>
        ranges.flatMap(({ type, q }) => (q > 0 && asLanguage(type.split('-')[0]?.toLowerCase())) || [])[0] ?? '',
    })
  const chosen = asLanguage(query.get('lang')) ?? asLanguage(getCookie(c, LANGUAGE_COOKIE))
  return chosen ?? asLanguage(wanted()) ?? c.var.pageOptions.language
}

export function visitOf(c: Exchange): Visit {
  const { origin, pathname, searchParams: query } = new URL(c.req.url)
  const type = accepts(c, { header: 'Accept', supports: ['text/html', 'text/markdown'], default: 'text/html' })
  const options = c.var.pageOptions
  // A request that was refused at the door has no context.
  const viewer = c.var.context?.viewer
  return {
    options,
    format: pathname.endsWith('.md') || type === 'text/markdown' ? 'markdown' : 'html',
    language: languageOf(c, query),
    baseUrl: options.baseUrl ?? origin,
    path: pathname === '/index.md' ? '/' : pathname.replace(/\.md$/, ''),
    query,
    user: viewer && !viewer.tokenId ? viewer.user : null,
    hasBuildings: c.var.hasBuildings ?? false,
  }
}
