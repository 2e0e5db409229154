import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { init, type Methods } from '@embedpdf/pdfium'

/** PDFium's C functions. Handles and pointers are numbers, and 0 is null or false. */
type PdfiumCalls = Record<keyof Methods | 'malloc' | 'free', (...args: number[]) => number>

export interface Pdfium {
  api: PdfiumCalls
  /** A pointer to a few bytes, for functions that answer through one. */
  out: number
  /** The `index`th 32-bit value at `out`. */
  float(index: number): number
  integer(index: number): number
  /** Copies bytes in. The caller frees them. */
  store(bytes: Uint8Array): number
  /** Calls a function that returns the size it needs, and fills the buffer if that is large enough. */
  bytes(fill: (buffer: number, size: number) => number): Buffer
  /** The same, for UTF-16 text. */
  text(fill: (buffer: number, size: number) => number): string
}

const OUT_BYTES = 32
const SPARE_BYTES = 1024

export async function loadPdfium(): Promise<Pdfium> {
  const wasm = await readFile(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'))
  const { pdfium: module } = await init({ wasmBinary: new Uint8Array(wasm).buffer })
  // The package's wrappers check every argument, which costs more than the calls do when there are three a character.
  const api = { ...module.wasmExports } as PdfiumCalls
  api.PDFiumExt_Init()
  const [out, spare] = [api.malloc(OUT_BYTES), api.malloc(SPARE_BYTES)]

  // The heap is replaced when it grows, so it is looked up afresh each time.
  const copy = (pointer: number, size: number): Buffer => Buffer.from(module.HEAPU8.subarray(pointer, pointer + size))
  const bytes: Pdfium['bytes'] = (fill) => {
    const size = fill(spare, SPARE_BYTES)
    if (size <= SPARE_BYTES) return copy(spare, size)
    const buffer = api.malloc(size)
    const filled = copy(buffer, fill(buffer, size))
    api.free(buffer)
    return filled
  }
  return {
    api,
    out,
    float: (index) => module.HEAPF32[out / 4 + index] ?? 0,
    integer: (index) => module.HEAP32[out / 4 + index] ?? 0,
    store(source) {
      const pointer = api.malloc(source.length) >>> 0
      if (!pointer) throw new RangeError('it does not fit in memory')
      module.HEAPU8.set(source, pointer)
      return pointer
    },
    bytes,
    text: (fill) => bytes(fill).toString('utf16le').replaceAll('\0', ''),
  }
}
