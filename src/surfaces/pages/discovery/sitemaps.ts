import { Hono } from 'hono'
import { datasetBlocks, datasetsInBlock } from '../../../catalog/sitemap.ts'
import type { Context } from '../../../context/context.ts'
import type { Env, Exchange } from '../../../http/env.ts'
import { invoke } from '../../../operations/invoke.ts'
import { buildingBlocks, buildingsInBlock } from '../../../registry/sitemap.ts'
import { pathOf } from '../paths.ts'
import { findArea } from '../registry/routes.tsx'
import { escapeMarkup } from '../render/html.ts'
import { sendCacheable } from '../reply.ts'

interface Entry {
  path: string
  changedAt?: string
}

interface Kind {
  /** What tells its files apart. */
  keys(context: Context): Promise<string[]>
  key: RegExp
  entries(key: string, context: Context): Promise<Entry[]>
}

async function wardPaths(context: Context): Promise<string[]> {
  const paths: string[] = []
  for (const { slug } of await invoke('listPrefectures', {}, context))
    paths.push(...(await findArea([slug], context)).children.map(({ path }) => path))
  return paths
}

/** Whoever asks, they list only what is public. */
const KINDS: Record<string, Kind> = {
  pages: {
    keys: async () => ['main'],
    key: /^main$/,
    entries: async (_key, context) => [
      ...['/', '/datasets', '/organizations', '/groups', '/tags', '/japan'].map((path) => ({ path })),
      ...(await invoke('listPrefectures', {}, context)),
    ],
  },
  datasets: {
    keys: ({ db }) => datasetBlocks(db),
    key: /^\P{C}+$/u,
    entries: async (first, { db }) =>
      (await datasetsInBlock(db, first)).map(({ name, updatedAt }) => ({
        path: pathOf('datasets', name),
        changedAt: updatedAt,
      })),
  },
  towns: {
    keys: async (context) => (await wardPaths(context)).map((path) => path.split('/').slice(2).join('_')),
    key: /^[a-z\d-]+_[a-z\d-]+$/,
    async entries(key, context) {
      const ward = await findArea(key.split('_'), context)
      return [ward, ...ward.children]
    },
  },
  buildings: {
    keys: ({ db }) => buildingBlocks(db),
    key: /^DNK-JP-\d{2}-\d{4}$/,
    entries: (block, { db }) => buildingsInBlock(db, block),
  },
}

function sendXml(c: Exchange, root: string, item: string, entries: Entry[]): Promise<Response> {
  const lines = entries.map(
    ({ path, changedAt }) =>
      `<${item}><loc>${escapeMarkup(c.var.context.baseUrl + path)}</loc>${changedAt ? `<lastmod>${changedAt}</lastmod>` : ''}</${item}>\n`,
  )
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${lines.join('')}</${root}>\n`
  return sendCacheable(c, xml, 'application/xml; charset=utf-8')
}

/** An index and its files. They are at the root, since a sitemap speaks only for what is under its own folder. */
export function sitemapRoutes(): Hono<Env> {
  const app = new Hono<Env>()
  app.get('/sitemap.xml', async (c) => {
    const files: Entry[] = []
    for (const [name, { keys }] of Object.entries(KINDS))
      for (const key of await keys(c.var.context)) files.push({ path: pathOf(`sitemap-${name}-${key}.xml`) })
    return sendXml(c, 'sitemapindex', 'sitemap', files)
  })
  for (const [name, kind] of Object.entries(KINDS)) {
    app.get(`/:file{sitemap-${name}-[^/]+\\.xml}`, async (c) => {
      const key = c.req.param('file').slice(`sitemap-${name}-`.length, -'.xml'.length)
      const entries = kind.key.test(key) ? await kind.entries(key, c.var.context) : []
      return entries.length > 0 ? sendXml(c, 'urlset', 'url', entries) : c.notFound()
    })
  }
  return app
}
