const FOR_PROGRAMS =
  /^\/(api|odata|mcp|docs|assets|tiles|sitemap-[^/]*|healthz|readyz|metrics|\.well-known|japan\/(api|mcp)|[\w-]+\.(json|txt|xml))([/?#]|$)/

/** Whether people read what is at this path. If so, it has a Markdown twin, and its problems are pages. */
export const isPagePath = (path: string): boolean => !FOR_PROGRAMS.test(path)

export const inRegistry = (path: string): boolean => /^\/japan(\/|$)/.test(path)

/** The Markdown twin of a page, with its query and fragment. */
export const twinOf = (href: string): string =>
  href.replace(/^[^?#]*/, (path) => `${path === '/' ? '/index' : path}.md`)

/** A path from segments of any text. A name that ends in `.md` is kept from passing for a twin. */
export const pathOf = (...segments: string[]): string =>
  segments.map((segment) => `/${encodeURIComponent(segment).replace(/\.md$/, '%2Emd')}`).join('')

type Parameter = string | number | boolean | null | undefined

/** `path` with a query: `base`, changed. An empty value takes its parameter out, and a list repeats it. */
export function withQuery(
  path: string,
  changes: Record<string, Parameter | readonly Parameter[]>,
  base?: URLSearchParams,
): string {
  const query = new URLSearchParams(base)
  for (const [name, values] of Object.entries(changes)) {
    query.delete(name)
    for (const value of [values].flat()) if (value != null && value !== '') query.append(name, String(value))
  }
  return query.size > 0 ? `${path}?${query}` : path
}

/** A publisher's URL, if it is one that a browser can follow without running anything. */
export function webUrl(text: string | null | undefined): string | undefined {
  const url = URL.parse(text ?? '')
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined
}

/** Pages write their links from the site's root, which a proxy may have put under a path. */
export const rootOf = (baseUrl: string): string => baseUrl.replace(/^https?:\/\/[^/]*/, '')
