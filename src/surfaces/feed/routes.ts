import { Hono } from 'hono'
import { etag } from 'hono/etag'
import type { Change } from '../../../generated/types.ts'
import { listChangesQuery } from '../../../generated/validators.ts'
import type { Env } from '../../http/env.ts'
import { invalid, notAllowed } from '../../http/problems.ts'
import { invoke } from '../../operations/invoke.ts'
import { xmlText } from '../xml-text.ts'

const FEED_PATH = '/feed.xml'
const MEDIA_TYPE = 'application/atom+xml'

const element = (name: string, text: string): string => `<${name}>${xmlText(text)}</${name}>`
const link = (rel: string, href: string, more = ''): string => `<link rel="${rel}" href="${xmlText(href)}"${more}/>`

function entry({ at, source, organization, size, previousVersion, queryable }: Change, baseUrl: string): string {
  const { resourceId, resourceName, datasetTitle, dataset, version, format } = source
  const news = previousVersion === null ? 'A new file' : `Version ${version}, in place of version ${previousVersion}`
  const diff = `${baseUrl}/api/v1/resources/${resourceId}/diff?to=${version}`
  const parts = [
    // It outlasts a change of the site's address or the dataset's name.
    element('id', `urn:uuid:${resourceId}#${version}`),
    element('title', `${datasetTitle}: ${resourceName}${version > 1 ? ` (version ${version})` : ''}`),
    element('updated', at),
    organization && `<author>${element('name', organization.title)}</author>`,
    `<category term="${dataset}" label="${xmlText(datasetTitle)}"/>`,
    link('alternate', source.url),
    link('enclosure', source.fileUrl, ` length="${size}"`),
    queryable && previousVersion !== null && link('related', diff, ' type="application/json" title="What changed"'),
    element('summary', `${news}: ${format}, ${size} bytes.`),
  ]
  return `<entry>${parts.filter(Boolean).join('')}</entry>`
}

/** `listChanges` as an Atom feed (RFC 4287), with older entries behind `next` (RFC 5005). */
export function feedRoutes(): Hono<Env> {
  const app = new Hono<Env>()
  app.get(FEED_PATH, etag(), async (c) => {
    const { context } = c.var
    const { baseUrl } = context
    const asked = listChangesQuery.safeParse(c.req.query())
    if (!asked.success) throw invalid('query parameters', asked.error)
    const { offset, limit, ...filters } = asked.data
    const { items, total } = await invoke('listChanges', asked.data, context)
    const address = (paging: Record<string, string> = {}): string =>
      `${baseUrl}${FEED_PATH}?${new URLSearchParams({ ...filters, ...paging })}`.replace(/\?$/, '')
    const page = (from: number): string => address({ offset: String(from), limit: String(limit) })
    const site = new URL(baseUrl).host
    const lines = [
      '<?xml version="1.0" encoding="utf-8"?>',
      '<feed xmlns="http://www.w3.org/2005/Atom">',
      element('id', address()),
      element('title', [site, ...Object.values(filters)].join(': ')),
      element('updated', items[0]?.at ?? new Date(0).toISOString()),
      `<author>${element('name', site)}</author>`,
      link('self', offset > 0 ? page(offset) : address(), ` type="${MEDIA_TYPE}"`),
      ...(offset + limit < total ? [link('next', page(offset + limit))] : []),
      ...items.map((change) => entry(change, baseUrl)),
      '</feed>\n',
    ]
    return c.body(lines.join('\n'), 200, { 'Content-Type': `${MEDIA_TYPE}; charset=utf-8` })
  })
  app.all(FEED_PATH, (c) => {
    throw notAllowed(c, 'GET, HEAD')
  })
  return app
}
