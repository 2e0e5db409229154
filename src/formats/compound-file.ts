import { asUnreadable, damagedFile, lockedFile } from './unreadable.ts'

/** The container of Ichitaro files and of Office files before 2007 ([MS-CFB]): a small file system of streams. */
export interface CompoundFile {
  /** Of every stream, from the root, such as `ObjectSheets/DocSheet/DocItemInfo`. */
  paths: string[]
  /** A stream by its path, in any letter case. */
  stream(path: string): Buffer | undefined
}

/** Reads the stream that starts at a sector: `size` bytes of it, or else the whole chain. */
type ReadChain = (first: number, size?: number) => Buffer

// Higher numbers mark the end of a chain, or no entry.
const LAST_SECTOR = 0xfffffffa
const HEADER = { sectorShift: 30, tableCount: 44, directory: 48, miniTable: 60, moreTables: 68, tables: 76, end: 512 }
const ENTRY = { nameBytes: 64, type: 66, left: 68, right: 72, child: 76, first: 116, size: 120, end: 128 }
const [FOLDER, STREAM] = [1, 2]
const [MINI_SECTOR_BYTES, MINI_STREAMS_BELOW] = [64, 4096]

/** Libraries for this format loop for ever on a directory that leads back into itself, so every walk here is bounded. */
export function readCompoundFile(bytes: Buffer): CompoundFile {
  let file: CompoundFile
  try {
    file = open(bytes)
  } catch (error) {
    throw asUnreadable(error, 'its directory cannot be read')
  }
  // A locked DOCX, XLSX or PPTX is a compound file around the encrypted zip.
  if (file.paths.includes('EncryptedPackage')) throw lockedFile()
  return file
}

function open(bytes: Buffer): CompoundFile {
  const shift = bytes.readUInt16LE(HEADER.sectorShift)
  if (shift !== 9 && shift !== 12) throw damagedFile('its header is broken')
  const sectorBytes = 2 ** shift
  const sectors = bytes.subarray(sectorBytes)
  const read = chainReader(sectors, sectorBytes, allocationTable(bytes, sectorBytes))
  const directory = read(bytes.readUInt32LE(HEADER.directory))
  // Small streams are packed, in smaller sectors, into the root's own stream.
  const packed = read(directory.readUInt32LE(ENTRY.first), directory.readUInt32LE(ENTRY.size))
  const readSmall = chainReader(packed, MINI_SECTOR_BYTES, read(bytes.readUInt32LE(HEADER.miniTable)))

  const streams = listStreams(directory)
  const byLowerCase = new Map([...streams].map(([path, entry]) => [path.toLowerCase(), entry]))
  return {
    paths: [...streams.keys()],
    stream(path) {
      const entry = byLowerCase.get(path.toLowerCase())
      if (!entry) return undefined
      const size = entry.readUInt32LE(ENTRY.size)
      return (size < MINI_STREAMS_BELOW ? readSmall : read)(entry.readUInt32LE(ENTRY.first), size)
    },
  }
}

/** For each sector, the number of the next. The header lists the table's first sectors, and a chain lists the rest. */
function allocationTable(bytes: Buffer, sectorBytes: number): Buffer {
  const sector = (number: number): Buffer => bytes.subarray((number + 1) * sectorBytes, (number + 2) * sectorBytes)
  const count = Math.min(bytes.readUInt32LE(HEADER.tableCount), bytes.length / sectorBytes)
  const parts: Buffer[] = []
  let list = bytes.subarray(HEADER.tables, HEADER.end)
  let nextList = bytes.readUInt32LE(HEADER.moreTables)
  while (parts.length < count) {
    if (list.length === 0) {
      list = sector(nextList).subarray(0, -4)
      nextList = sector(nextList).readUInt32LE(sectorBytes - 4)
    }
    parts.push(sector(list.readUInt32LE(0)))
    list = list.subarray(4)
  }
  return Buffer.concat(parts)
}

function chainReader(sectors: Buffer, sectorBytes: number, table: Buffer): ReadChain {
  return (first, size) => {
    const parts = new Map<number, Buffer>()
    let length = 0
    for (let number = first; number <= LAST_SECTOR && length < (size ?? Number.POSITIVE_INFINITY); ) {
      if (parts.has(number) || number * 4 + 4 > table.length) throw damagedFile('a chain of its sectors is broken')
      const part = sectors.subarray(number * sectorBytes, (number + 1) * sectorBytes)
      parts.set(number, part)
      length += part.length
      // Only the file's last sector may be short, and only a stream's last may be that one.
      number = part.length < sectorBytes ? LAST_SECTOR + 1 : table.readUInt32LE(number * 4)
    }
    if (length < (size ?? 0)) throw damagedFile('it is cut short')
    return Buffer.concat([...parts.values()], size)
  }
}

/** A folder's entries form a binary tree under its child. */
function listStreams(directory: Buffer): Map<string, Buffer> {
  const streams = new Map<string, Buffer>()
  const seen = new Set([0])
  const pending = [{ id: directory.readUInt32LE(ENTRY.child), folder: '' }]
  for (const { id, folder } of pending) {
    if (id > LAST_SECTOR || seen.has(id)) continue
    seen.add(id)
    const entry = directory.subarray(id * ENTRY.end, (id + 1) * ENTRY.end)
    // A name ends in a zero, and may start with a control character that marks who owns the stream.
    const name = entry.toString('utf16le', 0, Math.min(entry.readUInt16LE(ENTRY.nameBytes), 64)).replace(/\p{Cc}/gu, '')
    const link = (field: number): number => entry.readUInt32LE(field)
    pending.push({ id: link(ENTRY.left), folder }, { id: link(ENTRY.right), folder })
    if (entry[ENTRY.type] === FOLDER) pending.push({ id: link(ENTRY.child), folder: `${folder}${name}/` })
    if (entry[ENTRY.type] === STREAM) streams.set(folder + name, entry)
  }
  return streams
}
