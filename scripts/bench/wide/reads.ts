import { createClient } from '../../../generated/client.ts'
import { readContract } from '../../codegen/contract.ts'
import type { Operation } from '../../codegen/operations.ts'
import { mcpSession } from '../mcp/session.ts'
import type { BenchSite } from './site.ts'

/** One request that changes nothing. */
export interface Read {
  name: string
  url: string
  init?: RequestInit
}

const { operations, tools, servers } = readContract(new URL('../../../spec', import.meta.url).pathname)

export const isChange = ({ role, method }: Operation): boolean => role !== undefined && method !== 'get'

export const changes = operations.filter(isChange)

/** The request that the typed client makes for an operation. */
async function requestOf(baseUrl: string, token: string, operation: Operation, input: object): Promise<Read> {
  const { url, method, headers, body } = await new Promise<Request>((caught) => {
    const fetch = (request: Request): Promise<Response> => new Promise(() => caught(request))
    Reflect.get(createClient({ baseUrl, fetch, token: operation.role && token }), operation.id)(input)
  })
  return {
    name: `REST ${operation.id}`,
    url,
    init: { method, headers, body: body && (await new Response(body).text()) },
  }
}

async function otherPaths(baseUrl: string, { table, document }: BenchSite): Promise<Record<string, string[]>> {
  const { path, location } = await createClient({ baseUrl }).getAsset({ id: 'DNK-JP-13-01000000' })
  const { longitude = 0, latitude = 0 } = location ?? {}
  const mercator = [longitude / 360, -Math.asinh(Math.tan((latitude * Math.PI) / 180)) / (2 * Math.PI)]
  const tile = mercator.map((share) => Math.floor((share + 0.5) * 2 ** 16)).join('/')
  const below = (start: string, ends: string[]): string[] => ends.map((end) => start + end)
  return {
    OData: below(`/odata/v1/resources/${table}`, ['', '/$metadata', '/Rows?$top=100', '/Rows/$count']),
    CKAN: below('/api/3/action/', [
      ...['package_list', 'package_show?id=population', 'package_search?q=人口', `resource_show?id=${table}`],
      ...['organization_list', 'organization_show?id=city', 'group_list', 'tag_list', 'license_list', 'status_show'],
      `datastore_search?resource_id=${table}`,
    ]),
    file: ['/data.json', '/datasets/population/datapackage.json', '/feed.xml', '/llms.txt', '/sitemap.xml'],
    tile: [`/tiles/buildings/16/${tile}.pbf`],
    page: [
      ...['/', '/datasets?q=人口', '/datasets/population', '/organizations', '/organizations/city', '/tags'],
      ...below(`/resources/${table}`, [
        '',
        '/columns',
        '/versions',
        '/map',
        '/use',
        '/sql?sql=SELECT count(*) FROM data',
      ]),
      ...[
        `/resources/${document}`,
        '/japan',
        '/japan/search?q=図書館',
        '/japan/tokyo',
        '/japan/tokyo/koto',
        path,
        `${path}.md`,
      ],
    ],
  }
}

/** Each operation that reads, on its example in the spec; each tool on each endpoint; and the other surfaces. */
export async function everyRead(baseUrl: string, site: BenchSite): Promise<Read[]> {
  const { id: job } = await createClient({ baseUrl, token: site.token }).uploadFile({
    nameOrId: 'population',
    fileName: 'notice.bin',
    file: 'notice',
  })
  // The examples' IDs are all ones, all twos and all threes.
  const ids = [site.table, site.document, job]
  const exampleOf = ({ example }: Operation): object =>
    JSON.parse(JSON.stringify(example).replace(/([123])\1{7}-[\d-]+/g, (_, digit) => ids[digit - 1] ?? ''))

  const reads: Read[] = []
  for (const operation of operations.filter((each) => !isChange(each)))
    reads.push(await requestOf(baseUrl, site.token, operation, exampleOf(operation)))
  for (const server of servers) {
    const [url, message] = [baseUrl + server.path, await mcpSession(baseUrl + server.path)]
    reads.push({ name: `${server.path} tools/list`, url, init: message('tools/list', {}) })
    for (const { name, operation } of tools.filter((tool) => tool.servers.includes(server.name)))
      reads.push({
        name: `${server.path} ${name}`,
        url,
        init: message('tools/call', { name, arguments: exampleOf(operation) }),
      })
  }
  for (const [surface, paths] of Object.entries(await otherPaths(baseUrl, site))) {
    for (const path of paths)
      reads.push({ name: `${surface} ${path.replace(/[\da-f]{8}-[\da-f-]{27}/, 'ID')}`, url: baseUrl + path })
  }
  return reads
}

/** Makes a read, which must succeed, and gives the bytes of its reply. */
export async function send({ name, url, init }: Read): Promise<Buffer> {
  const response = await fetch(url, init)
  const body = Buffer.from(await response.arrayBuffer())
  if (!response.ok || body.includes('"isError":true'))
    throw new Error(`${name} answered ${response.status}: ${body.subarray(0, 300)}`)
  return body
}
