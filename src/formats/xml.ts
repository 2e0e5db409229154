import { SaxesParser } from 'saxes'
import { damagedFile, UnreadableFile } from './unreadable.ts'

/** By the names as written, prefixes included. `attribute` finds one whatever its prefix. */
export type XmlAttributes = Record<string, string>

/** Elements are named without their prefix, so any prefix and any version of a namespace read alike. */
export interface XmlHandler {
  open(name: string, attributes: XmlAttributes): void
  text(text: string): void
  close(name: string): void
}

export interface XmlElement {
  name: string
  attributes: XmlAttributes
  children: XmlElement[]
  /** The text directly inside it. */
  text: string
}

export type XmlSource = AsyncIterable<Uint8Array>

// Readers walk elements by recursion.
const MAX_DEPTH = 500

/**
 * Parses XML as it arrives, and yields what the handler emitted from each chunk.
 * `label` names the XML in errors. No DTD or external entity is ever read.
 */
export async function* streamXml<T>(
  source: XmlSource,
  label: string,
  createHandler: (emit: (item: T) => void) => XmlHandler,
): AsyncGenerator<T[]> {
  const items: T[] = []
  const parser = createParser(
    label,
    createHandler((item) => items.push(item)),
  )
  for await (const text of decode(source, label)) {
    parser.write(text)
    if (items.length > 0) yield items.splice(0)
  }
  parser.close()
}

/** Each outermost element that `wanted` picks, as a tree. The root's depth is 0. Memory holds one chunk's worth. */
export async function* xmlElements(
  source: XmlSource,
  label: string,
  wanted: (name: string, depth: number) => boolean,
): AsyncGenerator<XmlElement> {
  for await (const elements of streamXml<XmlElement>(source, label, (emit) => treeBuilder(wanted, emit))) {
    yield* elements
  }
}

/** The whole of a small XML file. */
export async function xmlTree(source: XmlSource, label: string): Promise<XmlElement> {
  let root: XmlElement | undefined
  for await (const element of xmlElements(source, label, () => true)) root = element
  if (!root) throw damagedFile(`${label} is empty`)
  return root
}

/** The name of the root element. Little more than its tag is parsed. */
export async function rootName(source: XmlSource, label: string): Promise<string> {
  async function* inSmallPieces(): XmlSource {
    for await (const chunk of source)
      for (let at = 0; at < chunk.length; at += 1024) yield chunk.subarray(at, at + 1024)
  }
  const names = streamXml<string>(inSmallPieces(), label, (emit) => ({ open: emit, text() {}, close() {} }))
  for await (const [name = ''] of names) return name
  return ''
}

/** The first element at a path of names below `element`. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let found = element
  for (const name of path) found = found?.children.find((candidate) => candidate.name === name)
  return found
}

export function children(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((candidate) => candidate.name === name) ?? []
}

/** The outermost elements of a name, at any depth. */
export function descendants(element: XmlElement | undefined, name: string): XmlElement[] {
  const found: XmlElement[] = []
  const visit = (inner: XmlElement): void => {
    if (inner.name === name) found.push(inner)
    else inner.children.forEach(visit)
  }
  element?.children.forEach(visit)
  return found
}

/** An attribute under any prefix, or else under none. */
export function attribute(element: Pick<XmlElement, 'attributes'> | undefined, name: string): string | undefined {
  if (!element) return undefined
  for (const key in element.attributes) {
    if (key !== name && localName(key) === name && !key.startsWith('xmlns:')) return element.attributes[key]
  }
  return element.attributes[name]
}

function localName(name: string): string {
  const colon = name.indexOf(':')
  return colon < 0 ? name : name.slice(colon + 1)
}

function createParser(label: string, handler: XmlHandler): SaxesParser {
  const parser = new SaxesParser()
  const open: string[] = []
  parser.on('opentag', (tag) => {
    const name = localName(tag.name)
    if (open.push(name) > MAX_DEPTH) throw damagedFile(`${label} nests more than ${MAX_DEPTH} elements deep`)
    handler.open(name, tag.attributes)
  })
  parser.on('closetag', () => handler.close(open.pop() ?? ''))
  parser.on('text', (text) => handler.text(text))
  parser.on('cdata', (text) => handler.text(text))
  parser.on('error', (error) => {
    throw damagedFile(`${label} is not well-formed XML at ${error.message.replace(/\.$/, '')}`)
  })
  return parser
}

function treeBuilder(wanted: (name: string, depth: number) => boolean, emit: (tree: XmlElement) => void): XmlHandler {
  const parents: (XmlElement | undefined)[] = []
  let current: XmlElement | undefined
  return {
    open(name, attributes) {
      const depth = parents.push(current) - 1
      if (!current && !wanted(name, depth)) return
      const element: XmlElement = { name, attributes, children: [], text: '' }
      current?.children.push(element)
      current = element
    },
    text(text) {
      if (current) current.text += text
    },
    close() {
      const parent = parents.pop()
      if (current && !parent) emit(current)
      current = parent
    },
  }
}

async function* decode(source: XmlSource, label: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined
  for await (const chunk of source) {
    let text: string
    try {
      decoder ??= new TextDecoder(declaredEncoding(chunk), { fatal: true })
      text = decoder.decode(chunk, { stream: true })
    } catch (cause) {
      throw new UnreadableFile(`${label} is not in the encoding that it declares. Save it as UTF-8.`, { cause })
    }
    yield text
  }
}

/** XML states its own encoding, by a byte order mark or in its declaration. */
function declaredEncoding(start: Uint8Array): string {
  const head = Buffer.from(start.subarray(0, 200)).toString('latin1')
  if (head.startsWith('\xff\xfe')) return 'utf-16le'
  if (head.startsWith('\xfe\xff')) return 'utf-16be'
  // A declaration that reads as ASCII is not in UTF-16, whatever it says.
  return /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-16)([\w-]+)/i.exec(head)?.[1] ?? 'utf-8'
}
