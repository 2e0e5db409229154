import { readSignature, type Signature } from '../formats/signature.ts'
import { asUnreadable, UnreadableFile } from '../formats/unreadable.ts'
import type { ExtractedDocument } from './document.ts'
import { binaryReaders, textReaders } from './formats/index.ts'

/** Raise this when a reader's output changes, so that stored text is extracted again. */
export const DOCUMENT_READER_VERSION = 1

const BINARY_FORMATS = new Set([
  ...['pdf'],
  ...['docx', 'docm', 'dotx', 'doc', 'dot'],
  ...['pptx', 'pptm', 'ppsx', 'potx', 'ppt', 'pps'],
  ...['xlsx', 'xlsm', 'xltx', 'xls'],
  ...['jtd', 'jtdc', 'jtt', 'jttc'],
])

const WHAT_IT_IS: Partial<Record<Signature, string>> = { rtf: 'rich text (RTF)', markup: 'a web page or XML' }

/** `format` is a lower-case extension, without the dot. */
export function isDocumentFormat(format: string): boolean {
  return BINARY_FORMATS.has(format) || textReaders.has(format)
}

/**
 * Reads a document's text and outline, or throws `UnreadableFile`. Content decides the reader, so a `.doc` that is
 * really a DOCX still reads. It blocks for as long as it takes: call it in a process that can be killed.
 */
export async function extractDocument({ path, format }: { path: string; format: string }): Promise<ExtractedDocument> {
  const signature = await readSignature(path)
  // Text may well mention a PDF's header near its start.
  const read =
    signature === 'pdf'
      ? (textReaders.get(format) ?? binaryReaders.pdf)
      : (binaryReaders[signature] ?? textReaders.get(format))
  if (!read) {
    const what = WHAT_IT_IS[signature] ?? 'damaged, or of another kind'
    throw new UnreadableFile(
      `The file is named .${format}, but it is ${what}. Correct its extension, or save it again as ${format.toUpperCase()}.`,
    )
  }
  try {
    return await read(path)
  } catch (error) {
    // The binary readers follow offsets that the file gives them, and a bad one is out of range.
    throw error instanceof RangeError || error instanceof WebAssembly.RuntimeError
      ? asUnreadable(error, 'part of it cannot be read')
      : error
  }
}
