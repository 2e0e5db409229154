import { open } from 'node:fs/promises'
import { extname } from 'node:path'
import { openText } from '../../formats/encoding.ts'
import { readSignature } from '../../formats/signature.ts'
import { damagedFile } from '../../formats/unreadable.ts'
import { type Part, UnknownKind } from './feature.ts'
import { openArchive, zipNames } from './files/archive.ts'
import { cityGmlFeatures } from './files/citygml.ts'
import { type JsonList, jsonFeatures, openJsonList } from './files/json.ts'
import { shapefileFeatures } from './files/shapefile.ts'
import { assemble } from './osm/assemble.ts'
import type { ReadElements } from './osm/element.ts'
import { overpassElement } from './osm/overpass.ts'
import { readOsmPbf } from './osm/pbf.ts'
import { readOsmXml } from './osm/xml.ts'
import { joinParts } from './parts.ts'
import { PUBLISHERS } from './publishers.ts'
import { type Given, recognise } from './recognise.ts'

export interface SourceFile extends Given {
  path: string
  scratch: string
}

const HEAD_CHARACTERS = 60_000

async function firstBytes(path: string): Promise<string> {
  const file = await open(path)
  const { buffer, bytesRead } = await file.read(Buffer.alloc(16)).finally(() => file.close())
  return buffer.toString('latin1', 0, bytesRead)
}

async function firstText(path: string, encoding?: string): Promise<string> {
  let text = ''
  for await (const chunk of (await openText(path, encoding)).chunks()) {
    text += chunk
    if (text.length >= HEAD_CHARACTERS) break
  }
  return text
}

function osm(format: string, read: ReadElements, { area }: Given, head = ''): Part {
  const date = /(?:osm_base"?\s*[:=]|<osm[^>]* timestamp=)\s*"(\d{4}-\d\d-\d\d)/.exec(head)?.[1] ?? null
  return { description: { ...PUBLISHERS.osm, format, date }, batches: () => assemble(read, area) }
}

async function* overpassElements(list: JsonList): ReturnType<ReadElements> {
  for await (const objects of list.batches()) yield objects.map(overpassElement)
}

async function openTables(file: SourceFile, format: string): Promise<Part> {
  // DuckDB is slow to load, and most sources do without it.
  const { tableFeatures } = await import('./files/tables.ts')
  const all = await tableFeatures({ ...file, format })
  const sheet = file.mapping?.sheet
  const sets = all.filter(({ name }) => !sheet || name === sheet)
  if (sheet && sets.length === 0) {
    throw new UnknownKind(
      `The mapping's sheet is "${sheet}", but the file has: ${all.map(({ name }) => name).join(', ')}.`,
    )
  }
  return joinParts(
    sets.map(({ name = '', ...set }) => ({
      name,
      async *open() {
        yield await recognise(set, { ...file, scope: sets.length > 1 ? name : file.scope })
      },
    })),
  )
}

async function openZipped(file: SourceFile): Promise<Part> {
  const names = await zipNames(file.path)
  if (names.includes('[Content_Types].xml')) return openTables(file, 'xlsx')
  return openArchive(file.path, names, file.scratch, async (member) => {
    // The zip's own name may carry the year or the publisher's code.
    const fileName = /_bldg_/.test(member.fileName) ? file.fileName : member.fileName
    if (/\.xlsx$/i.test(member.fileName)) return openTables({ ...file, ...member }, 'xlsx')
    return openUnzipped({ ...file, ...member, fileName })
  })
}

async function openWritten(file: SourceFile): Promise<Part> {
  const { path, fileName, mapping } = file
  const head = await firstText(path, mapping?.encoding)
  if (/^\s*</.test(head)) {
    if (/<osm[\s>]/.test(head)) return osm('OSM XML', () => readOsmXml(path), file, head)
    if (/<(?:\w+:)?CityModel[\s>]/.test(head)) return recognise(cityGmlFeatures(path, head), file)
    throw new UnknownKind(
      'This XML is neither CityGML nor OpenStreetMap. Use the GeoJSON or Shapefile of the same data.',
    )
  }
  if (/\.(?:geo)?json$/i.test(fileName) && !/^[\s\p{Cc}]*[{[]/u.test(head))
    throw damagedFile('it does not start as JSON')
  // GeoJSON text sequences put a control character before each feature.
  if (!/^[\s\p{Cc}]*(?:\{\s*["}]|\[\s*[{\]])/u.test(head))
    return openTables(file, extname(fileName) === '.tsv' ? 'tsv' : 'csv')
  const list = await openJsonList(path, head, mapping?.encoding)
  if (list.key === 'elements') return osm('Overpass JSON', () => overpassElements(list), file, head)
  return recognise(jsonFeatures(list), file)
}

async function openUnzipped(file: SourceFile): Promise<Part> {
  const start = await firstBytes(file.path)
  const signature = await readSignature(file.path)
  if (start === '') throw new UnknownKind('The file is empty.')
  if (signature === 'compound' || signature === 'biff') return openTables(file, 'xls')
  if (start.startsWith('PAR1')) return openTables(file, 'parquet')
  if (start.includes('OSMHeader')) return osm('OSM PBF', ({ nodes }) => readOsmPbf(file.path, nodes), file)
  if (start.startsWith('\0\0\x27\x0a'))
    return recognise(await shapefileFeatures(file.path, file.mapping?.encoding), file)
  if (['\x1f\x8b', 'BZh', '7z\xbc', 'PK\x03'].some((magic) => start.startsWith(magic))) {
    throw new UnknownKind('The file is compressed. Unpack it, and import what is inside.')
  }
  if (signature === 'pdf' || signature === 'rtf')
    throw new UnknownKind('A document is no source. Use a table or a map file.')
  return openWritten(file)
}

/** Finds a file's format by its content, whatever it is called. */
export async function openFile(file: SourceFile): Promise<Part> {
  return (await readSignature(file.path)) === 'zip' ? openZipped(file) : openUnzipped(file)
}
