import { isAscii } from 'node:buffer'
import { createReadStream } from 'node:fs'
import iconv from 'iconv-lite'
import jschardet from 'jschardet'
import { UnreadableFile } from './unreadable.ts'

// Left to choose among all that it knows, the detector takes Korean for Big5.
const CANDIDATES = [
  'ascii',
  'UTF-8',
  'UTF-8-SIG',
  'UTF-16',
  'UTF-16LE',
  'UTF-16BE',
  'CP932',
  'EUC-JP',
  'CP949',
  'Windows-1252',
]
const CHUNK_BYTES = 64 * 1024
const REPLACEMENT = '\uFFFD'

/** Windows-1252 decodes any bytes, so another encoding shows as its unassigned characters, or as `Ã©` for `é`. */
const GARBLED = /[\x81\x8d\x8f\x90\x9d]|[ÂÃ][\xa1-\xbf]/

export interface TextFile {
  encoding: string
  /** The text from its start, without a byte-order mark. Throws at the first bytes that are not in the encoding. */
  chunks(): AsyncIterable<string>
}

/** A file as text, in the encoding given or else the one detected. */
export async function openText(path: string, encoding?: string): Promise<TextFile> {
  const name = encoding ?? (await detectEncoding(path))
  if (!iconv.encodingExists(name)) {
    throw new UnreadableFile(`"${name}" is no known encoding. Use a name such as utf-8 or shift_jis.`)
  }
  return { encoding: name, chunks: () => decode(path, name, !encoding && name === 'windows-1252') }
}

/** A whole file as text. */
export async function readText(path: string, encoding?: string): Promise<string> {
  let text = ''
  for await (const chunk of (await openText(path, encoding)).chunks()) text += chunk
  return text
}

const byteChunks = (path: string): AsyncIterable<Buffer> => createReadStream(path, { highWaterMark: CHUNK_BYTES })

/** ASCII is the same in every candidate, so the sample starts just before the first byte that is something else. */
async function readSample(path: string): Promise<Buffer> {
  let sample: Buffer = Buffer.alloc(0)
  for await (const bytes of byteChunks(path)) {
    if (!isAscii(sample)) return Buffer.concat([sample, bytes])
    const first = isAscii(bytes) ? 0 : bytes.findIndex((byte) => byte > 0x7f)
    sample = bytes.subarray(first - (first % 256))
  }
  return sample
}

async function detectEncoding(path: string): Promise<string> {
  const { encoding } = jschardet.detect(await readSample(path), { detectEncodings: CANDIDATES })
  if (!encoding) throw new UnreadableFile('The file is not text. If it is, set its encoding.')
  return /^(ascii|utf-8)/i.test(encoding) ? 'utf-8' : encoding.toLowerCase()
}

async function* decode(path: string, encoding: string, mayGarble: boolean): AsyncIterable<string> {
  const decoder = iconv.getDecoder(encoding)
  let line = 1
  let before: Buffer = Buffer.alloc(0)
  const undecodable = (textBefore: string): UnreadableFile =>
    new UnreadableFile(
      `Line ${line + occurrences(textBefore, '\n')} has bytes that are not ${encoding}. ` +
        "Set the file's encoding, or save it as UTF-8.",
    )
  for await (const bytes of byteChunks(path)) {
    const text = decoder.write(bytes)
    // The decoder marks bad bytes with U+FFFD, which a sound UTF-8 file may hold too.
    const marks = occurrences(text, REPLACEMENT)
    if (marks > 0 && marks > occurrences(Buffer.concat([before, bytes]), REPLACEMENT)) {
      throw undecodable(text.slice(0, text.indexOf(REPLACEMENT)))
    }
    const garbled = mayGarble ? text.search(GARBLED) : -1
    if (garbled >= 0) throw undecodable(text.slice(0, garbled))
    line += occurrences(text, '\n')
    before = bytes.subarray(-2)
    yield text
  }
  const rest = decoder.end() ?? ''
  if (rest.includes(REPLACEMENT)) throw undecodable('')
  if (rest) yield rest
}

function occurrences(within: string | Buffer, sought: string): number {
  let count = 0
  for (let at = within.indexOf(sought); at >= 0; at = within.indexOf(sought, at + 1)) count++
  return count
}
