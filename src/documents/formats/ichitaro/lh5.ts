import { damagedFile, UnreadableFile } from '../../../formats/unreadable.ts'

const MAX_UNPACKED_BYTES = 512 * 1024 * 1024
const SYMBOLS = { lengths: 19, literals: 510, distances: 14 }
const MAX_CODE_BITS = 16
// Literal symbols from 256 up are matches, of three bytes and up.
const MATCH_BIAS = 253

/** Unpacks the first member of an LHA archive, with a level 0 or 1 header, stored or compressed as `-lh5-`. */
export function unpackLha(archive: Buffer): Buffer {
  const method = archive.toString('latin1', 2, 7)
  const [size, level] = [archive.readUInt32LE(11), archive.readUInt8(20)]
  if (!['-lh0-', '-lh5-'].includes(method) || level > 1) throw damagedFile('its compression is of an unknown kind')
  if (size > MAX_UNPACKED_BYTES) {
    throw new UnreadableFile(
      `The file unpacks to more than ${MAX_UNPACKED_BYTES / 2 ** 20} MB, the limit. Split it up.`,
    )
  }
  let start = archive.readUInt8(0) + 2
  // At level 1, each header ends with the size of an extension that follows it.
  while (level === 1 && archive.readUInt16LE(start - 2) > 0) start += archive.readUInt16LE(start - 2)
  const data =
    method === '-lh0-' ? archive.subarray(start, start + size) : decode(new Bits(archive.subarray(start)), size)
  if (crc16(data) !== archive.readUInt16LE(22 + archive.readUInt8(21))) throw damagedFile('its checksum is wrong')
  return data
}

class Bits {
  readonly #bytes: Buffer
  #position = 0

  constructor(bytes: Buffer) {
    this.#bytes = bytes
  }

  /** Most significant first. */
  read(count: number): number {
    let value = 0
    for (const end = this.#position + count; this.#position < end; this.#position++) {
      const byte = this.#bytes[this.#position >>> 3]
      if (byte === undefined) throw damagedFile('its compressed data is cut short')
      value = (value << 1) | ((byte >> (7 - (this.#position & 7))) & 1)
    }
    return value
  }
}

type ReadSymbol = () => number

/** LZSS, in blocks that each bring their own Huffman codes. */
function decode(bits: Bits, size: number): Buffer {
  const output = Buffer.alloc(size)
  let written = 0
  while (written < size) {
    const count = bits.read(16)
    const nextLiteral = readLiteralCode(bits, readShortCode(bits, SYMBOLS.lengths, 5, 3))
    const nextDistance = readShortCode(bits, SYMBOLS.distances, 4, -1)
    for (let index = 0; index < count && written < size; index++) {
      const symbol = nextLiteral()
      if (symbol < 256) {
        output[written++] = symbol
        continue
      }
      const width = nextDistance()
      const distance = width === 0 ? 1 : (1 << (width - 1)) + bits.read(width - 1) + 1
      const end = Math.min(size, written + symbol - MATCH_BIAS)
      // A match may reach back before the start, where LHA's window holds spaces.
      for (; written < end; written++) output[written] = output[written - distance] ?? 0x20
    }
  }
  return output
}

/** Code lengths of three bits, with 7 and up continued in unary. After `skipAt` of them, two bits count zeros. */
function readShortCode(bits: Bits, symbols: number, countBits: number, skipAt: number): ReadSymbol {
  return readCode(bits, symbols, countBits, (lengths) => {
    let length = bits.read(3)
    if (length === 7) while (bits.read(1)) length++
    if (lengths.push(length) === skipAt) lengths.push(...Array(bits.read(2)).fill(0))
  })
}

/** Code lengths that are themselves coded. Symbols 0 to 2 stand for runs of zeros. */
function readLiteralCode(bits: Bits, nextLength: ReadSymbol): ReadSymbol {
  return readCode(bits, SYMBOLS.literals, 9, (lengths) => {
    const symbol = nextLength()
    if (symbol > 2) lengths.push(symbol - 2)
    else lengths.push(...Array(symbol === 0 ? 1 : symbol === 1 ? bits.read(4) + 3 : bits.read(9) + 20).fill(0))
  })
}

function readCode(bits: Bits, symbols: number, countBits: number, addLengths: (lengths: number[]) => void): ReadSymbol {
  const count = bits.read(countBits)
  // A code of one symbol takes no bits.
  const only = count === 0 ? bits.read(countBits) : undefined
  if (count > symbols || (only ?? 0) >= symbols) throw damagedFile('its compressed data is broken')
  if (only !== undefined) return () => only
  const lengths: number[] = []
  while (lengths.length < count) addLengths(lengths)
  return canonicalCode(bits, lengths)
}

/** Codes of one length are consecutive numbers, in the order of their symbols. */
function canonicalCode(bits: Bits, lengths: number[]): ReadSymbol {
  const byLength = Array.from({ length: MAX_CODE_BITS }, (): number[] => [])
  for (const [symbol, length] of lengths.entries()) byLength[length - 1]?.push(symbol)
  return () => {
    let rank = 0
    for (const symbols of byLength) {
      rank = rank * 2 + bits.read(1)
      if (rank < symbols.length) return symbols[rank] ?? 0
      rank -= symbols.length
    }
    throw damagedFile('its compressed data is broken')
  }
}

const CRC_OF_BYTE = Uint16Array.from({ length: 256 }, (_, byte) => {
  let crc = byte
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xa001 : 0)
  return crc
})

function crc16(data: Buffer): number {
  let crc = 0
  for (let at = 0; at < data.length; at++) crc = (crc >>> 8) ^ (CRC_OF_BYTE[(crc ^ (data[at] ?? 0)) & 0xff] ?? 0)
  return crc
}
