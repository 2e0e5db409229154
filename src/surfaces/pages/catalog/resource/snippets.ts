import { isPublic } from '../dataset/rights.ts'
import type { OpenFile } from './open-file.ts'

export interface Snippets {
  download: string
  /** Absent for a file that can only be downloaded. */
  curl?: string
  client: string
  tool: string
}

/** A publisher's names go into commands that people paste, so each is one quoted word. */
const shellWord = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`

/** Code that reads a file, pinned to its version. */
export function snippetsFor({ resource, dataset, schema, at }: OpenFile, baseUrl: string): Snippets {
  const { id, version, table } = at
  const needsToken = !isPublic(dataset)
  const curl = (url: string, ...options: string[]): string =>
    ['curl', ...(needsToken ? ['-H "Authorization: Bearer $DAICHO_TOKEN"'] : []), shellWord(url), ...options].join(' ')
  const client = (result: string, method: string, input: object): string =>
    [
      `import { createClient } from 'daicho/client'\n`,
      `const daicho = createClient({ baseUrl: ${JSON.stringify(baseUrl)}${needsToken ? ', token: process.env.DAICHO_TOKEN' : ''} })`,
      `const ${result} = await daicho.${method}(${JSON.stringify(input, null, 2)})`,
    ].join('\n')
  const tool = (name: string, input: object): string => JSON.stringify({ name, arguments: input }, null, 2)

  const api = `${baseUrl}/api/v1/resources/${id}`
  const download = curl(resource.downloadUrl, '--remote-name --remote-header-name')
  if (schema) {
    const query = { version, table, sql: schema.exampleQuery }
    return {
      download,
      curl: curl(`${api}/query`, `\\\n  --json ${shellWord(JSON.stringify(query))}`),
      client: client('{ columns, rows }', 'queryResource', { id, ...query }),
      tool: tool('query_resource', { id, ...query }),
    }
  }
  if (!resource.document?.characters)
    return {
      download,
      client: client('response', 'downloadResource', { id, version }),
      tool: tool('get_resource', { id, version }),
    }
  return {
    download,
    curl: curl(`${api}/document-section?version=${version}`),
    client: client('{ blocks, cursor }', 'getDocumentSection', { id, version }),
    tool: tool('get_document_section', { id, version }),
  }
}
