import { Hono } from 'hono'
import { mcpServers } from '../../../../generated/tools.ts'
import { anonymous } from '../../../context/viewer.ts'
import type { Env, Exchange } from '../../../http/env.ts'
import { invoke } from '../../../operations/invoke.ts'
import { rootOf } from '../paths.ts'
import { escapeText } from '../render/markdown.ts'
import { sendCacheable } from '../reply.ts'
import { counted } from '../words.ts'
import { sitemapRoutes } from './sitemaps.ts'

const TEXT = 'text/plain; charset=utf-8'
/** Searches, filters in combination, and pages for those who sign in. */
const NOT_FOR_CRAWLERS = ['/search', '/japan/search', '/*?q=', '/*?*&', '/resources/*/sql*?', '/sign-in', '/publish']

/** In the form of llmstxt.org. */
async function agentGuide(c: Exchange): Promise<string> {
  const context = { ...c.var.context, viewer: anonymous }
  const link = (label: string, path: string, note: string): string => `- [${label}](${context.baseUrl}${path}): ${note}`
  const { datasetCount } = await invoke('getCatalog', {}, context)
  const prefectures = await invoke('listPrefectures', {}, context)
  const buildingCount = prefectures.reduce((sum, area) => sum + area.buildingCount, 0)
  return `# ${escapeText(c.var.pageOptions.siteName)}

> Open data to search, query and cite: ${counted(datasetCount, 'dataset')} of tables and documents, and a registry of ${counted(buildingCount, 'building')} in Japan that gives the source of every value. Reading needs no key.

Every page has a Markdown twin with the same facts: add \`.md\` to its path, or send \`Accept: text/markdown\`. Add \`lang=ja\` or \`lang=en\` to the query to choose its language. On a 429, wait for as long as \`Retry-After\` says.

A building's ID is \`DNK-JP-<2-digit prefecture>-<8 digits>\`. \`/japan/id/<id>\` always leads to its page, even after a merge or a change of name, so cite that. Each dataset and each building's source names its own licence.

## MCP

Streamable HTTP servers. The first has every tool.

${mcpServers.map(({ path, description }) => `- \`${context.baseUrl}${path}\`: ${description}`).join('\n')}
${link('Server card', '/japan/mcp/server-card', "describes the registry's server")}

## REST

${link('OpenAPI', '/openapi.json', 'every operation, parameter and error')}
${link('Datasets', '/api/v1/datasets', 'search with `q`')}
${link('Buildings', '/japan/api/v1/assets', 'search with `q`, `prefecture`, `ward`, `machiAza`, `type` or `near`')}

## Pages

${link('Home', '/index.md', 'what is new')}
${link('Datasets', '/datasets.md', 'search with `q`')}
${link('Building search', '/japan/search.md', 'search with `q`')}
${link('Building registry', '/japan.md', 'buildings by prefecture, municipality and town')}
${prefectures.map(({ name, slug, path, buildingCount }) => link(`${name} (${slug})`, `${path}.md`, counted(buildingCount, 'building'))).join('\n')}

## Optional

${link('Sitemap', '/sitemap.xml', 'every dataset, area and building')}
`
}

export function discoveryRoutes(): Hono<Env> {
  const app = new Hono<Env>()
  app.get('/llms.txt', async (c) => sendCacheable(c, await agentGuide(c), TEXT))
  app.get('/robots.txt', (c) => {
    const { baseUrl } = c.var.context
    const rules = NOT_FOR_CRAWLERS.map((path) => `Disallow: ${rootOf(baseUrl)}${path}\n`).join('')
    return sendCacheable(c, `User-agent: *\n${rules}\nSitemap: ${baseUrl}/sitemap.xml\n`, TEXT)
  })
  return app.route('/', sitemapRoutes())
}
