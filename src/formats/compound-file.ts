import CFB from 'cfb'
import { asUnreadable, lockedFile } from './unreadable.ts'

/** The container of Ichitaro files and of Office files before 2007: a small file system of named streams. */
export interface CompoundFile {
  bytes: Buffer
  /** Paths from the root, such as `ObjectSheets/DocSheet/DocItemInfo`. */
  paths: string[]
  /** A stream by its path, in any letter case. */
  stream(path: string): Buffer | undefined
}

export function readCompoundFile(bytes: Buffer): CompoundFile {
  const streams = readStreams(bytes)
  const paths = [...streams.keys()]
  const stream = (wanted: string): Buffer | undefined =>
    streams.get(paths.find((path) => path.toLowerCase() === wanted.toLowerCase()) ?? wanted)
  // A locked DOCX, XLSX or PPTX is a compound file around the encrypted zip.
  if (stream('EncryptedPackage')) throw lockedFile()
  return { bytes, paths, stream }
}

function readStreams(bytes: Buffer): Map<string, Buffer> {
  try {
    const { FullPaths, FileIndex } = CFB.parse(bytes)
    const streams = new Map<string, Buffer>()
    for (const [index, { content, size }] of FileIndex.entries()) {
      // Some names start with a control character, which marks who owns the stream.
      const path = FullPaths[index]?.replace(/^[^/]*\/|\p{Cc}/gu, '')
      if (!path || !content) continue
      if (content.length < size) throw new Error(`${path} is cut short`)
      streams.set(path, Buffer.isBuffer(content) ? content : Buffer.from(content))
    }
    return streams
  } catch (error) {
    throw asUnreadable(error, 'its streams cannot be read')
  }
}
