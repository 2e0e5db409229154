// What PDFDocEncoding makes of the bytes 0x80 to 0xA0. The others are as in Latin-1.
const HIGH_BYTES = '•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž\x9f€'
const KANA_PAIR = /[\u3041-\u30fc]{2}/

/** A way in which Japanese software writes titles that the PDF standard does not allow. */
interface Mistake {
  encoding: string
  /** The bytes that were written, for a character as PDFium read it. Undefined if this mistake cannot give it. */
  bytesOf(character: string): number[] | undefined
}

const singleByte: Mistake['bytesOf'] = (character) => {
  const code = HIGH_BYTES.includes(character) ? 0x80 + HIGH_BYTES.indexOf(character) : character.charCodeAt(0)
  return code <= 0xff ? [code] : undefined
}

const MISTAKES: Mistake[] = [
  {
    // pTeX puts EUC-JP codes where UTF-16 belongs, and they come out as Hangul.
    encoding: 'euc-jp',
    bytesOf(character) {
      const code = character.charCodeAt(0)
      if (code < 0x80) return [code]
      return code >= 0xa1a1 && (code & 0xff) >= 0xa1 ? [code >> 8, code & 0xff] : undefined
    },
  },
  { encoding: 'utf-8', bytesOf: singleByte },
  { encoding: 'shift_jis', bytesOf: singleByte },
]

/** An outline's titles, decoded again where that turns them into Japanese. Kana never come about by chance. */
export function mendTitles(titles: string[]): string[] {
  for (const mistake of MISTAKES) {
    const decoded = titles.map((title) => decode(title, mistake))
    if (decoded.some((title) => title && KANA_PAIR.test(title))) return titles.map((title, at) => decoded[at] ?? title)
  }
  return titles
}

function decode(title: string, { encoding, bytesOf }: Mistake): string | undefined {
  const bytes = title.split('').map(bytesOf)
  if (!bytes.every((some) => some !== undefined)) return undefined
  const text = new TextDecoder(encoding).decode(Uint8Array.from(bytes.flat()))
  return text.includes('\ufffd') ? undefined : text
}
