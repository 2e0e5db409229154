import { readWorkbook } from '../formats/workbook.ts'
import type { ExtractedDocument } from './document.ts'
import { extractWorkbook } from './formats/workbook.ts'

/** Raise this when a reader's output changes, so that stored text is extracted again. */
export const DOCUMENT_READER_VERSION = 1

export function isDocumentFormat(format: string): boolean {
  return ['xlsx', 'xls'].includes(format)
}

export async function extractDocument({ path }: { path: string; format: string }): Promise<ExtractedDocument> {
  return extractWorkbook(readWorkbook(path))
}
