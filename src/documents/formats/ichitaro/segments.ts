import { damagedFile, UnreadableFile } from '../../../formats/unreadable.ts'

const BLOCKS_START = 20

/** The texts that a stream holds, as 16-bit units with their records still in them. Integers are big-endian. */
export function readTexts(stream: Buffer): string[] {
  const segments = readSegments(stream)
  const units = (segment: Buffer | undefined, start: number, count: number): string => {
    if (!segment || start + count * 2 > segment.length) throw damagedFile('its text is cut short')
    return Buffer.from(segment.subarray(start, start + count * 2))
      .swap16()
      .toString('utf16le')
  }
  return [...segments.values()].flatMap((segment) => {
    const kind = segment.toString('latin1', 0, 8)
    if (kind === 'TextV.01') return [units(segment, 12, segment.readUInt32BE(8))]
    if (kind !== 'QLSTV.01') return []
    // A long text is a list of pieces, each in a segment of its own. A record may be split between two.
    const count = segment.readUInt32BE(8)
    if (count > segments.size) throw damagedFile('its list of pieces is broken')
    const piece = (at: number): string => units(segments.get(segment.readUInt32BE(at + 4)), 0, segment.readUInt32BE(at))
    return [Array.from({ length: count }, (_, index) => piece(12 + index * 8)).join('')]
  })
}

/** A stream is a store of equal blocks, then a directory of the blocks that make each segment. */
function readSegments(stream: Buffer): Map<number, Buffer> {
  if (stream.toString('latin1', 0, 8) !== 'SsmgV.01') {
    throw new UnreadableFile(
      'The Ichitaro file is locked with a password, or in a form that cannot be read. Save a copy with no password, or as DOCX or PDF, and add that.',
    )
  }
  const [count, blockSize, blockCount] = [stream.readUInt32BE(8), stream.readUInt32BE(12), stream.readUInt32BE(16)]
  const segments = new Map<number, Buffer>()
  let at = BLOCKS_START + blockSize * blockCount
  let unused = blockCount
  for (let index = 0; index < count; index++) {
    const [id, length, used] = [stream.readUInt32BE(at), stream.readUInt32BE(at + 8), stream.readUInt32BE(at + 12)]
    unused -= used
    if (unused < 0) throw damagedFile('its directory of blocks is broken')
    const blocks: Buffer[] = []
    for (at += 20; blocks.length < used; at += 4) {
      const start = BLOCKS_START + stream.readUInt32BE(at) * blockSize
      blocks.push(stream.subarray(start, start + blockSize))
    }
    segments.set(id, Buffer.concat(blocks).subarray(0, length))
  }
  return segments
}
