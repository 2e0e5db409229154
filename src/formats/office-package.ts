import { posix } from 'node:path'
import { unescape as unescapeUrl } from 'node:querystring'
import { UnreadableFile } from './unreadable.ts'
import { children, rootName, type XmlElement, type XmlSource, xmlTree } from './xml.ts'
import { openZip } from './zip.ts'

export interface Relationship {
  id: string
  /** The last segment of the type's URL, which transitional and strict files share: `worksheet`, `styles`. */
  type: string
  part: string
}

/** A DOCX, XLSX or PPTX: a zip of XML parts that name each other through relationships. */
export interface OfficePackage {
  mainPart: string
  /** The name of the main part's root element: `document`, `workbook` or `presentation`. */
  kind(): Promise<string>
  relationships(part: string): Promise<Relationship[]>
  /** The parts of one type that `part` refers to, less any that the zip lacks. */
  related(part: string, type: string): Promise<string[]>
  stream(part: string): XmlSource
  tree(part: string): Promise<XmlElement>
  close(): Promise<void>
}

const MAX_UNZIPPED_BYTES = 2 * 1024 ** 3

export async function openOfficePackage(path: string): Promise<OfficePackage> {
  const zip = await openZip(path, { maxUnzippedBytes: MAX_UNZIPPED_BYTES })
  const names = new Map(zip.names.map((name) => [partKey(name), name]))
  const has = (part: string): boolean => names.has(partKey(part))
  const stream = (part: string): XmlSource => zip.stream(names.get(partKey(part)) ?? part)
  const tree = (part: string): Promise<XmlElement> => xmlTree(stream(part), part)
  const known = new Map<string, Relationship[]>()

  async function relationships(part: string): Promise<Relationship[]> {
    const list = posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`)
    const found = known.get(part) ?? (has(list) ? toRelationships(await tree(list), part) : [])
    known.set(part, found)
    return found
  }

  async function related(part: string, type: string): Promise<string[]> {
    return (await relationships(part)).filter((link) => link.type === type && has(link.part)).map((link) => link.part)
  }

  try {
    const [mainPart] = await related('', 'officeDocument')
    if (!mainPart?.toLowerCase().endsWith('.xml')) {
      throw new UnreadableFile(
        'The file is a zip, but not a Word, Excel or PowerPoint file that can be read. Save it as DOCX, XLSX or PPTX.',
      )
    }
    const kind = (): Promise<string> => rootName(stream(mainPart), mainPart)
    return { mainPart, kind, relationships, related, stream, tree, close: zip.close }
  } catch (error) {
    await zip.close()
    throw error
  }
}

function toRelationships(list: XmlElement, from: string): Relationship[] {
  return children(list, 'Relationship')
    .filter(({ attributes }) => attributes.TargetMode !== 'External')
    .map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
      id: Id,
      type: posix.basename(Type),
      part: posix.resolve('/', posix.dirname(from), Target.replaceAll('\\', '/')).slice(1),
    }))
}

/** Part names ignore letter case, and are percent-encoded in one place but not always in the other. */
function partKey(name: string): string {
  return unescapeUrl(name).toLowerCase().replace(/^\//, '')
}
