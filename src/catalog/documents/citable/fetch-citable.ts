import type { CitableText, Source } from '../../../../generated/types.ts'
import type { Context, Operation } from '../../../context/context.ts'
import { labelled } from '../../../documents/place.ts'
import { getDataset } from '../../datasets/get-dataset.ts'
import { describeResource } from '../../resources/describe-resource.ts'
import { getResource, storedResource } from '../../resources/get-resource.ts'
import { getResourceRows } from '../../tables/get-resource-rows.ts'
import { getDocumentSection } from '../get-document-section.ts'

type Fetched = Omit<CitableText, 'id'>

const MOST_CHARACTERS = 32_000
const MOST_ROWS = 200

const lines = (...texts: (string | false | null)[]): string => texts.filter(Boolean).join('\n')

function ofFile({ resourceName, fileUrl, dataset, format, version }: Source, text: string, next?: string): Fetched {
  return { title: resourceName, text, url: fileUrl, metadata: { dataset, format, version, ...(next && { next }) } }
}

async function fetchDataset(context: Context, nameOrId: string): Promise<Fetched> {
  const { name, title, description, organization, license, resources, url } = await getDataset({ nameOrId }, context)
  const files = resources.slice(0, MOST_ROWS).map((file) => `- ${file.name} (${file.format}, id: ${file.id})`)
  const text = lines(
    title,
    description,
    organization && `Organization: ${organization.title}`,
    license && `License: ${license.title}`,
    `Files (${files.length} of ${resources.length}):`,
    ...files,
  )
  return { title, text, url, metadata: { dataset: name } }
}

async function fetchSection(context: Context, id: string, cursor: string | undefined): Promise<Fetched> {
  const read = (from?: string) => getDocumentSection({ id, cursor: from, max_chars: MOST_CHARACTERS }, context)
  const [fromCursor, fromStart] = [await read(cursor), cursor ? await read() : undefined]
  // A document that fits is given whole, wherever the match was.
  const section = fromStart?.cursor === null ? fromStart : fromCursor
  const next = section.cursor ? `${id}:${section.cursor}` : undefined
  const page = section.unit === 'page' && cursor ? `#page=${fromCursor.blocks[0]?.position ?? 1}` : ''
  const text = lines(
    ...section.notes,
    ...section.blocks.map((block) => labelled(section.unit, block)),
    next !== undefined && `[The document goes on. Fetch ${next}]`,
  )
  return ofFile({ ...section.source, fileUrl: section.source.fileUrl + page }, text, next)
}

async function fetchRows(context: Context, id: string): Promise<Fetched> {
  const { columns, rows, total, source } = await getResourceRows({ id, offset: 0, limit: MOST_ROWS }, context)
  let room = MOST_CHARACTERS
  const [header = '[]', ...body] = [columns.map(({ name }) => name), ...rows].map((row) => JSON.stringify(row))
  const shown = body.filter((line) => {
    room -= line.length + 1
    return room >= 0
  })
  const extent =
    shown.length < total
      ? `The first ${shown.length} of ${total} rows. Use query_resource for the rest`
      : `All ${total} rows`
  return ofFile(source, lines(`${extent}:`, header, ...shown))
}

async function fetchFile(context: Context, id: string, cursor: string | undefined): Promise<Fetched> {
  const { name, version, url, dataset, format, description } = await describeResource(context, { id })
  if (version === null && url !== null) {
    const text = lines(description, 'The file is published elsewhere, and no copy is kept here.')
    return { title: name, text, url, metadata: { dataset, format } }
  }
  const { source, document, queryable } = storedResource(await getResource({ id }, context))
  if (cursor !== undefined || document?.problem === null) return fetchSection(context, id, cursor)
  if (queryable) return fetchRows(context, id)
  return ofFile(source, lines(description, document?.problem ?? 'It has no text to read, and can only be downloaded.'))
}

/** An ID is `dataset:NAME`, a resource's UUID, or that and `:CURSOR`. */
export const fetchCitable: Operation<'fetchCitable'> = async ({ id }, context) => {
  const [head = '', ...rest] = id.split(':')
  const tail = rest.length > 0 ? rest.join(':') : undefined
  return { id, ...(await (head === 'dataset' ? fetchDataset(context, tail ?? '') : fetchFile(context, head, tail))) }
}
