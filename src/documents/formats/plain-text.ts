import type { ExtractedDocument } from '../document.ts'
import { DocumentBuilder } from './builder.ts'

export function extractPlainText(text: string): ExtractedDocument {
  const document = new DocumentBuilder(null)
  document.line(text)
  return document.finish()
}
