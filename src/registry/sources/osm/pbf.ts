// The field numbers are those of fileformat.proto and osmformat.proto: https://wiki.openstreetmap.org/wiki/PBF_Format
import { type FileHandle, open } from 'node:fs/promises'
import { inflateSync } from 'node:zlib'
import { PbfReader } from 'pbf'
import { asUnreadable, damagedFile, UnreadableFile } from '../../../formats/unreadable.ts'
import type { Position } from '../../record.ts'
import type { OsmElement } from './element.ts'
import type { Tags } from './tags.ts'

/** The format's own limit for a block. */
const MAX_BLOCK_BYTES = 32 * 1024 * 1024
const TYPES = ['node', 'way', 'relation'] as const

interface Block {
  strings: string[]
  groups: Uint8Array[]
  granularity: number
  latitudeOffset: number
  longitudeOffset: number
  dateGranularity: number
}

/** Calls `read` for each field of a message. A field that it does not read is passed over. */
function eachField(bytes: Uint8Array, read: (field: number, pbf: PbfReader) => void): void {
  new PbfReader(bytes).readFields((field, _, pbf) => read(field, pbf), null)
}

function summed(deltas: number[]): number[] {
  let sum = 0
  return deltas.map((delta) => {
    sum += delta
    return sum
  })
}

function readBlock(bytes: Uint8Array): Block {
  const block: Block = {
    strings: [],
    groups: [],
    granularity: 100,
    latitudeOffset: 0,
    longitudeOffset: 0,
    dateGranularity: 1000,
  }
  eachField(bytes, (field, pbf) => {
    if (field === 1) eachField(pbf.readBytes(), (_, table) => block.strings.push(table.readString()))
    else if (field === 2) block.groups.push(pbf.readBytes())
    else if (field === 17) block.granularity = pbf.readVarint()
    else if (field === 18) block.dateGranularity = pbf.readVarint()
    else if (field === 19) block.latitudeOffset = pbf.readVarint(true)
    else if (field === 20) block.longitudeOffset = pbf.readVarint(true)
  })
  return block
}

const pointOf = (block: Block, longitude = 0, latitude = 0): Position => [
  (block.longitudeOffset + block.granularity * longitude) / 1e9,
  (block.latitudeOffset + block.granularity * latitude) / 1e9,
]

const timestampOf = (block: Block, time?: number): string | undefined =>
  time ? new Date(time * block.dateGranularity).toISOString() : undefined

function readDenseNodes(bytes: Uint8Array, block: Block): OsmElement[] {
  const columns: Record<number, number[]> = {}
  eachField(bytes, (field, pbf) => {
    if (field === 10) columns[field] = pbf.readPackedVarint()
    else if (field !== 5) columns[field] = summed(pbf.readPackedSVarint())
    else {
      eachField(pbf.readBytes(), (inner, info) => {
        if (inner === 2) columns[field] = summed(info.readPackedSVarint())
      })
    }
  })
  const { 1: ids = [], 5: times = [], 8: latitudes = [], 9: longitudes = [], 10: keysAndValues = [] } = columns
  let at = 0
  return ids.map((id, index) => {
    let tags: Tags | undefined
    // Each node's keys and values alternate, and end with a zero.
    for (let key = keysAndValues[at++]; key; key = keysAndValues[at++]) {
      tags ??= {}
      tags[block.strings[key] ?? ''] = block.strings[keysAndValues[at++] ?? 0]
    }
    const point = pointOf(block, longitudes[index], latitudes[index])
    return { type: 'node', id, point, tags, timestamp: tags && timestampOf(block, times[index]) }
  })
}

function readElement(bytes: Uint8Array, type: OsmElement['type'], block: Block): OsmElement {
  const element: OsmElement = { type, id: 0 }
  const lists: Record<number, number[]> = {}
  const signedField = type === 'way' ? 8 : 9
  eachField(bytes, (field, pbf) => {
    if (field === 1) element.id = type === 'node' ? pbf.readSVarint() : pbf.readVarint(true)
    else if (field === 4) {
      eachField(pbf.readBytes(), (inner, info) => {
        if (inner === 2) element.timestamp = timestampOf(block, info.readVarint())
      })
    } else if (type === 'node' && field >= 8) lists[field] = [pbf.readSVarint()]
    else lists[field] = field === signedField ? summed(pbf.readPackedSVarint()) : pbf.readPackedVarint()
  })
  const { 2: keys = [], 3: values = [], 8: eighth = [], 9: ninth = [], 10: memberTypes = [] } = lists
  const text = (index = 0): string => block.strings[index] ?? ''
  if (keys.length > 0) element.tags = Object.fromEntries(keys.map((key, index) => [text(key), text(values[index])]))
  if (type === 'node') element.point = pointOf(block, ninth[0], eighth[0])
  else if (type === 'way') element.nodes = eighth
  else
    element.members = ninth.map((ref, index) => ({
      ref,
      type: TYPES[memberTypes[index] ?? 0] ?? '',
      role: text(eighth[index]),
    }))
  return element
}

function readElements(bytes: Uint8Array, withNodes: boolean): OsmElement[] {
  const block = readBlock(bytes)
  let elements: OsmElement[] = []
  for (const group of block.groups) {
    eachField(group, (field, pbf) => {
      if (field === 1 && withNodes) elements.push(readElement(pbf.readBytes(), 'node', block))
      else if (field === 2 && withNodes) elements = elements.concat(readDenseNodes(pbf.readBytes(), block))
      else if (field === 3) elements.push(readElement(pbf.readBytes(), 'way', block))
      else if (field === 4) elements.push(readElement(pbf.readBytes(), 'relation', block))
    })
  }
  return elements
}

async function readNext(file: FileHandle, length: number): Promise<Buffer> {
  if (length > MAX_BLOCK_BYTES) throw damagedFile('a block is larger than the PBF format allows')
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, null)
  if (bytesRead < length) throw damagedFile('it ends in the middle of a block')
  return buffer
}

function unpack(blob: Uint8Array): Uint8Array {
  let bytes: Uint8Array | undefined
  eachField(blob, (field, pbf) => {
    if (field === 1) bytes = pbf.readBytes()
    else if (field === 3) bytes = inflateSync(pbf.readBytes(), { maxOutputLength: MAX_BLOCK_BYTES })
  })
  if (!bytes) throw new UnreadableFile('The PBF is not compressed with zlib. Write it again with `osmium cat`.')
  return bytes
}

export async function* readOsmPbf(path: string, withNodes: boolean): AsyncGenerator<OsmElement[]> {
  const file = await open(path)
  try {
    for (let left = (await file.stat()).size; left > 0; ) {
      const header = await readNext(file, (await readNext(file, 4)).readUInt32BE())
      let [type, size] = ['', 0]
      eachField(header, (field, pbf) => {
        if (field === 1) type = pbf.readString()
        else if (field === 3) size = pbf.readVarint()
      })
      const blob = await readNext(file, size)
      left -= 4 + header.length + size
      if (type === 'OSMData') yield readElements(unpack(blob), withNodes)
    }
  } catch (error) {
    throw asUnreadable(error, 'a PBF block cannot be read')
  } finally {
    await file.close()
  }
}
