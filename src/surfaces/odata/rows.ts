import { Readable } from 'node:stream'
import { NotFound } from '../../../generated/problems.ts'
import type { RowsPage } from '../../../generated/types.ts'
import { getResourceRowsQuery } from '../../../generated/validators.ts'
import type { Context } from '../../context/context.ts'
import type { Cell } from '../../context/sql.ts'
import { invalid } from '../../http/problems.ts'
import { invoke } from '../../operations/invoke.ts'
import type { Dialect } from './dialect.ts'
import { keyFilter, shapeOf } from './entities.ts'
import type { Feed } from './feed.ts'
import { type Options, readSkipToken, writeOptions, writeSkipToken } from './options.ts'

const PAGE_ROWS = 5000
/** Every row repeats the names, so a wide table gets shorter pages. */
const PAGE_NAME_BYTES = 8_000_000
/** How many rows are written before other requests get a turn. */
const SLICE_ROWS = 250

export interface FeedRequest {
  context: Context
  feed: Feed
  options: Options
  dialect: Dialect
}

async function fetchRows({ context, feed }: FeedRequest, query: object): Promise<RowsPage> {
  const checked = getResourceRowsQuery.safeParse(query)
  if (!checked.success) throw invalid('query options', checked.error)
  return invoke('getResourceRows', { ...checked.data, ...feed.address }, context)
}

function contextMember({ feed, dialect }: FeedRequest, fragment: string): string {
  return dialect.metadata === 'none' ? '' : `"@odata.context":${JSON.stringify(`${feed.root}/$metadata#${fragment}`)},`
}

/** The same request, further on in the same version. */
function nextLink({ feed, options }: FeedRequest, { nextOffset, rowCount }: RowsPage): string | undefined {
  const wanted = Number(options.top ?? Infinity) - rowCount
  if (nextOffset === null || wanted <= 0) return undefined
  const skiptoken = writeSkipToken({ version: feed.address.version, offset: nextOffset, revision: feed.revision })
  const top = Number.isSafeInteger(wanted) ? String(wanted) : undefined
  return `${feed.root}/Rows?${writeOptions({ ...options, skip: undefined, top, skiptoken })}`
}

export async function rowCollection(request: FeedRequest): Promise<ReadableStream> {
  const { feed, options, dialect } = request
  const { columns, fragment, overhead, members } = shapeOf(feed, options.select, dialect)
  const pageSize = Math.min(PAGE_ROWS, Math.ceil(PAGE_NAME_BYTES / overhead), dialect.maxPageSize ?? Infinity)
  const page = await fetchRows(request, {
    columns,
    filter: options.filter,
    sort: options.orderby,
    offset: (readSkipToken(options)?.offset ?? 0) + Number(options.skip ?? 0),
    limit: Math.min(pageSize, Number(options.top ?? Infinity)),
  })
  const total = JSON.stringify(dialect.quoted ? String(page.total) : page.total)
  const count = options.count?.toLowerCase() === 'true' ? `"@odata.count":${total},` : ''
  const next = nextLink(request, page)

  function* pieces(): Generator<Buffer> {
    yield Buffer.from(`{${contextMember(request, fragment)}${count}"value":[`)
    for (let start = 0; start < page.rowCount; start += SLICE_ROWS) {
      const slice = page.rows.slice(start, start + SLICE_ROWS) as Cell[][]
      yield Buffer.from(`${start > 0 ? ',' : ''}{${slice.map(members).join('},{')}}`)
    }
    yield Buffer.from(next ? `],"@odata.nextLink":${JSON.stringify(next)}}` : ']}')
  }
  return Readable.toWeb(Readable.from(pieces(), { highWaterMark: 1 })) as ReadableStream
}

export async function rowCount(request: FeedRequest): Promise<string> {
  return String((await fetchRows(request, { filter: request.options.filter, limit: 0 })).total)
}

export async function rowByKey(request: FeedRequest, predicate: string): Promise<string> {
  const { columns, fragment, members } = shapeOf(request.feed, request.options.select, request.dialect)
  const [row] = (await fetchRows(request, { columns, filter: keyFilter(request.feed, predicate), limit: 1 })).rows
  if (!row) throw new NotFound(`No row has the key (${predicate}).`)
  return `{${contextMember(request, `${fragment}/$entity`)}${members(row as Cell[])}}`
}
