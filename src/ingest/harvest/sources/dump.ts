import { createReadStream } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { createGunzip } from 'node:zlib'
import tar from 'tar-stream'
import { readText } from '../../../formats/encoding.ts'
import { isFields } from '../values.ts'
import { decode, listingOf, parseJson, refuseLarge } from './listing.ts'
import type { Found, Source } from './source.ts'

interface Document {
  where: string
  text(): Promise<string>
}

const isLines = (name: string): boolean => /\.(jsonl|ndjson)$/i.test(name)

/** Not a hidden file: macOS puts a `._` file beside each of an archive's own. */
const isDocument = (path: string): boolean =>
  (/\.json$/i.test(path) || isLines(path)) && !/(^|[/\\])\.(?!\.?[/\\])/.test(path)

const fileAt = (path: string): Document => ({
  where: path,
  async text() {
    refuseLarge((await stat(path)).size)
    return readText(path)
  },
})

async function* archived(path: string): AsyncGenerator<Document> {
  const entries = tar.extract()
  // A fault in any stage destroys `entries` with it, and so ends the loop below.
  pipeline([createReadStream(path), ...(/\.tar$/i.test(path) ? [] : [createGunzip()]), entries], () => {})
  for await (const entry of entries) {
    const { name, type, size = 0 } = entry.header
    if (type === 'file' && isDocument(name)) {
      refuseLarge(size)
      const bytes = await buffer(entry)
      yield { where: `${path}: ${name}`, text: async () => decode(bytes) }
    }
    entry.resume()
  }
}

/** Some documents that together are a catalog. `isSet` where they are all of it even if none of them gives a total. */
export function documentSource(
  where: string,
  isSet: boolean,
  documents: Iterable<Document> | AsyncIterable<Document>,
): Source {
  const given = new Set<unknown>()
  let total = isSet ? 0 : undefined

  function* recordsIn(where: string, text: string): Generator<Found> {
    const listing = listingOf(parseJson(text))
    if (listing.total !== undefined) total = Math.max(total ?? 0, listing.total)
    if (listing.records.length === 0) throw new Error('It lists no datasets.')
    for (const [index, record] of listing.records.entries()) {
      given.add(isFields(record) && (record.id ?? record.identifier ?? record.name))
      yield {
        where: listing.records.length > 1 ? `${where}, dataset ${index + 1}` : where,
        dialect: listing.dialect,
        record,
      }
    }
  }

  async function* read(document: Document): AsyncGenerator<Found> {
    try {
      const text = await document.text()
      if (!isLines(document.where)) return yield* recordsIn(document.where, text)
      for (const [index, line] of text.split('\n').entries())
        if (line.trim()) yield* read({ where: `${document.where} line ${index + 1}`, text: async () => line })
    } catch (error) {
      yield { where: document.where, problem: (error as Error).message }
    }
  }

  return {
    async *found() {
      try {
        for await (const document of documents) yield* read(document)
      } catch (error) {
        yield { where, problem: `It cannot be read to its end: ${(error as Error).message}` }
      }
    },
    dropped: async (remoteIds, hadFailures) =>
      !hadFailures && total !== undefined && given.size >= total ? remoteIds : [],
  }
}

/** A JSON file, a file with a record on each line, or a folder or a tar archive of them. */
export async function dumpSource(path: string): Promise<Source> {
  const found = await stat(path).catch(() => undefined)
  if (!found) throw new Error(`There is no file or folder ${path}. A portal's address starts with https://.`)
  if (found.isDirectory()) {
    const names = (await readdir(path, { recursive: true })).filter(isDocument).sort()
    return documentSource(
      path,
      true,
      names.map((name) => fileAt(join(path, name))),
    )
  }
  if (/\.(tar\.gz|tgz|tar)$/i.test(path)) return documentSource(path, true, archived(path))
  return documentSource(path, isLines(path), [fileAt(path)])
}
