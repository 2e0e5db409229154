import { actions } from '../../src/surfaces/ckan/actions.ts'
import { isPagePath } from '../../src/surfaces/pages/paths.ts'
import { initialize, post, rpc } from '../support/mcp.ts'
import { callRest, exampleOf, isAimed, isChange, MISSING, operations, tools } from './fixture.ts'

/** The hidden dataset's mark, which is also its tag and group, and its organization. */
export const [MARK, OWNER] = ['機密', 'bureau']

const FACETS = 'facet.field=["tags","groups","organization","license_id","res_format"]'
const SEARCHES = ['人口', MARK, `${MARK}東町 人口`]

function* operationRequests(app, ids, { token }) {
  const headers = token && { Authorization: `Bearer ${token}` }
  for (const operation of operations.filter((each) => !isChange(each))) {
    const has = (name) => operation.fields.some((field) => field.name === name)
    const variants = [
      {},
      ...['q', 'query'].flatMap((name) => SEARCHES.map((words) => ({ [name]: words }))),
      ...[{ version: 1 }, { organization: OWNER }, { tags: [MARK] }, { group: MARK }, { dataset: ids.dataset }],
      ...[{ resource: ids.document }, { facets: true }],
      ...(operation.tag === 'registry' ? [] : [{ name: OWNER }, { name: MARK }]),
    ]
    for (const variant of variants.filter((each) => Object.keys(each).every(has))) {
      const input = { ...exampleOf(operation, ids), ...variant }
      const about = { aimed: isAimed(operation), manages: operation.role !== undefined }
      const name = JSON.stringify(input)
      yield { ...about, name: `REST ${operation.id} ${name}`, send: () => callRest(app, operation, input, { token }) }
      for (const tool of tools.filter((each) => each.operation === operation)) {
        const call = rpc('tools/call', { name: tool.name, arguments: input })
        yield { ...about, name: `MCP ${tool.name} ${name}`, send: () => post(app, '/mcp', call, headers) }
      }
    }
  }
  yield { name: 'MCP initialize', send: () => post(app, '/mcp', initialize(), headers) }
}

/** What to put in a route's parameters. A route with another parameter fails the sweep until it is given a line here. */
function fillings(path, { dataset, table, document }) {
  if (path.includes('/action/:name')) {
    const queriesOf = (action) => {
      if (action === 'datastore_search') return [`resource_id=${table}`]
      if (action === 'package_search')
        return ['', `q=${MARK}`, `fq=organization:${OWNER}`, `include_private=true&${FACETS}`]
      if (!action.endsWith('_show')) return ['', 'all_fields=true']
      return [dataset, table, OWNER, MARK, 'statistics', '人口'].map((id) => `id=${id}&include_datasets=true`)
    }
    return Object.keys(actions).flatMap((action) =>
      queriesOf(action).map((query) => `${path.replace(':name', action)}?${query}`),
    )
  }
  if (path.includes(':file{sitemap-')) return ['/sitemap-pages-main.xml', '/sitemap-datasets-a.xml']
  const rules = [
    [/(?<=datasets\/):name/, [dataset]],
    [/(?<=resources\/):id(\{[^/]*\})?/, [table, document]],
    [/(?<=(organizations|groups|tags)\/):name/, [OWNER, MARK, 'statistics', '人口']],
  ]
  const [parameter, values] = rules.find(([pattern]) => pattern.test(path)) ?? []
  if (parameter) return values.map((value) => path.replace(parameter, value))
  if (path.includes(':')) throw new Error(`The access sweep does not know what to put in ${path}.`)
  return [path, `${path}?q=${MARK}`, `${path}?dataset=${dataset}`]
}

/** These hold nothing of the catalog, or are reached above. */
const LEFT_OUT = /\*|^\/(japan|tiles|assets|docs|openapi|healthz|readyz|mcp|api\/mcp|api\/action)\b/

/** Every other route that the app has: OData, CKAN, DCAT, the feed, sitemaps and pages. */
function* routeRequests(app, ids, { token, session }) {
  const declared = new Set(operations.map(({ path }) => path.replace(/\{(\w+)\}/g, ':$1')))
  const routes = app.routes.filter(({ method, path }) => ['GET', 'ALL'].includes(method) && !declared.has(path))
  const paths = routes.flatMap(({ path }) => (LEFT_OUT.test(path) ? [] : fillings(path, ids)))
  const feed = ['', '/$metadata', '/Rows', '/Rows/$count'].map((part) => `/odata/v1/resources/${ids.table}${part}`)
  for (const path of new Set([...paths, ...feed])) {
    const isSignedIn = isPagePath(path) && !path.endsWith('.json')
    const headers =
      token && (isSignedIn ? { Cookie: `daicho_session=${session}` } : { Authorization: `Bearer ${token}` })
    const aimed = Object.values(ids).some(
      (id) => path.split('?')[0].includes(id) || (path.includes(`id=${id}`) && !path.includes('status_show')),
    )
    const manages = path.startsWith('/publish') && !/\/(download|export)$/.test(path)
    yield { name: `GET ${path}`, aimed, manages, send: () => app.request(path, { headers }) }
  }
}

/**
 * All that a caller can learn, by request, with the dataset's IDs masked as the missing one's. An `aimed` request names
 * the dataset or a part of it, and one that `manages` is for those who publish.
 */
export async function everything(app, ids, caller) {
  const masked = (text) => Object.keys(ids).reduce((sofar, key) => sofar.replaceAll(ids[key], MISSING[key]), text)
  const replies = new Map()
  for (const { name, send, ...about } of [...operationRequests(app, ids, caller), ...routeRequests(app, ids, caller)]) {
    const response = await send()
    const text = masked(`${response.status} ${await response.text()}`)
    replies.set(masked(name), { ...about, text, cache: response.headers.get('Cache-Control') })
  }
  return replies
}
