import { damagedFile } from '../../../formats/unreadable.ts'

export interface PptRecord {
  type: number
  instance: number
  /** Its body is more records. */
  isContainer: boolean
  body: Buffer
}

const HEADER_BYTES = 8
const [DOCUMENT, USER_EDIT] = [1000, 4085]

function recordAt(data: Buffer, offset: number): PptRecord {
  const versionAndInstance = data.readUInt16LE(offset)
  const start = offset + HEADER_BYTES
  return {
    type: data.readUInt16LE(offset + 2),
    instance: versionAndInstance >> 4,
    isContainer: (versionAndInstance & 0xf) === 0xf,
    body: data.subarray(start, start + data.readUInt32LE(offset + 4)),
  }
}

export function records(data: Buffer): PptRecord[] {
  const list: PptRecord[] = []
  for (let offset = 0; offset + HEADER_BYTES <= data.length; ) {
    const record = recordAt(data, offset)
    list.push(record)
    offset += HEADER_BYTES + record.body.length
  }
  return list
}

/**
 * Each save appends what changed, and a directory of where it now is. Deleted slides and old text stay in the stream,
 * so only what the newest directories lead to is read.
 */
export function persistedRecords(
  data: Buffer,
  lastEdit: number,
): { document: PptRecord; recordOf(id: number): PptRecord } {
  const offsets = new Map<number, number>()
  const seen = new Set<number>()
  for (let offset = lastEdit; offset !== 0; ) {
    const edit = recordAt(data, offset)
    if (edit.type !== USER_EDIT || seen.has(offset)) throw damagedFile('its list of saves is broken')
    seen.add(offset)
    readDirectory(recordAt(data, edit.body.readUInt32LE(12)).body, offsets)
    offset = edit.body.readUInt32LE(8)
  }
  const recordOf = (id: number): PptRecord => {
    const offset = offsets.get(id)
    if (offset === undefined) throw damagedFile('a slide is missing')
    return recordAt(data, offset)
  }
  const document = recordOf(recordAt(data, lastEdit).body.readUInt32LE(16))
  if (document.type !== DOCUMENT) throw damagedFile('its list of slides is missing')
  return { document, recordOf }
}

/** An entry is a first ID (20 bits) and a count (12 bits), then that many offsets. */
function readDirectory(directory: Buffer, offsets: Map<number, number>): void {
  for (let at = 0; at < directory.length; ) {
    const entry = directory.readUInt32LE(at)
    const [firstId, count] = [entry & 0xfffff, entry >>> 20]
    at += 4
    for (let id = firstId; id < firstId + count; id++, at += 4) {
      if (!offsets.has(id)) offsets.set(id, directory.readUInt32LE(at))
    }
  }
}
