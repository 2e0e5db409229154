import type { ExtractedDocument } from '../document.ts'
import { DocumentBuilder } from './builder.ts'

export interface Slide {
  title: string
  lines: string[]
  /** The speaker's. */
  notes: string[]
}

export function slideDocument(slides: Slide[]): ExtractedDocument {
  const document = new DocumentBuilder('slide')
  for (const { title, lines, notes } of slides) {
    document.next()
    document.heading(title, 1)
    document.lines([title, ...lines])
    if (notes.length > 0) document.lines(['', 'Notes:', ...notes])
  }
  return document.finish()
}
