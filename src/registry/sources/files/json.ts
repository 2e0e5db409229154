import { openText, type TextFile } from '../../../formats/encoding.ts'
import { damagedFile, UnreadableFile } from '../../../formats/unreadable.ts'
import type { Feature, FeatureSet, Properties } from '../feature.ts'

/** A JSON file that is one long list: bare, under a well-known key, or an object to a line. */
export interface JsonList {
  /** `features`, `elements` or `data`. */
  key?: string
  /** The text before the list. */
  head: string
  batches(): AsyncIterable<Properties[]>
}

const LIST_START = /^\s*\[|"(features|elements|data)"\s*:\s*\[/
const LONE_FEATURE = /"type"\s*:\s*"Feature"/
const MAX_OBJECT_CHARACTERS = 256 * 1024 * 1024
const [QUOTE, BACKSLASH, OPEN, CLOSE, END_OF_LIST] = [...'"\\{}]'].map((each) => each.charCodeAt(0))

function parse(text: string, number: number): Properties {
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw damagedFile(`record ${number} is not valid JSON`, cause)
  }
}

/** Finds where each object of the list ends, and leaves the parsing to the engine, which is far faster at it. */
async function* objectsOf(file: TextFile, from: number, isBracketed: boolean): AsyncGenerator<Properties[]> {
  let [skip, depth, count, inString, escaped, ended] = [from, 0, 0, false, false, false]
  let pending = ''
  for await (const text of file.chunks()) {
    const objects: Properties[] = []
    let start = 0
    for (let at = skip; at < text.length && !ended; at++) {
      const code = text.charCodeAt(at)
      if (escaped) escaped = false
      else if (inString) {
        if (code === BACKSLASH) escaped = true
        else if (code === QUOTE) inString = false
      } else if (code === QUOTE) inString = true
      else if (code === OPEN && depth++ === 0) start = at
      else if (code === CLOSE && --depth === 0) {
        objects.push(parse(pending + text.slice(start, at + 1), ++count))
        pending = ''
      } else if (code === END_OF_LIST && depth === 0) ended = true
    }
    if (objects.length > 0) yield objects
    if (ended) return
    skip = Math.max(0, skip - text.length)
    if (depth > 0) pending += text.slice(start)
    if (pending.length > MAX_OBJECT_CHARACTERS)
      throw new UnreadableFile(`Record ${count + 1} is over 256 MB, the limit.`)
  }
  if (isBracketed || depth !== 0) throw damagedFile(`it ends after record ${count}, in the middle of its list`)
}

/** `start` is the beginning of the file's text. */
export async function openJsonList(path: string, start: string, encoding?: string): Promise<JsonList> {
  const file = await openText(path, encoding)
  const found = LIST_START.exec(start)
  const head = start.slice(0, found?.index ?? 0)
  const list = LONE_FEATURE.test(head) ? null : found
  const from = list ? list.index + list[0].length : 0
  return { key: list?.[1], head: list ? head : '', batches: () => objectsOf(file, from, list !== null) }
}

function featureOf(object: Properties): Feature {
  if (!('properties' in object)) return { properties: object }
  return { id: object.id, properties: Object(object.properties), geometry: object.geometry }
}

export function jsonFeatures(list: JsonList): FeatureSet {
  return {
    format: list.key === 'features' ? 'GeoJSON' : 'JSON',
    crs: /"crs"\s*:.*?"name"\s*:\s*"([^"]*\d[^"]*)"/s.exec(list.head)?.[1],
    async *batches() {
      for await (const objects of list.batches()) yield objects.map(featureOf)
    },
  }
}
