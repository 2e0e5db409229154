import type { ExtractedDocument, Heading } from './document.ts'
import { headingKey, tokensOf } from './matching.ts'
import { type Passage, passagesOf } from './passages.ts'

type Keyed<T> = T & { headingKey: string }

/** As much of a document as one short write stores, ready to be searched. */
export type DocumentPart =
  | { passages: (Keyed<Passage> & { tokens: string })[] }
  | { headings: (Keyed<Heading> & { number: number })[] }
  | { damagedPages: { position: number; leftOut: number | null }[] }

export interface DocumentTotals extends Pick<ExtractedDocument, 'unit' | 'count'> {
  characters: number
  passageCount: number
  unreadableCount: number
}

const PART_SIZE = 250

function* batched<T>(items: Iterable<T>): Generator<T[]> {
  let batch: T[] = []
  for (const item of items) {
    if (batch.push(item) < PART_SIZE) continue
    yield batch
    batch = []
  }
  if (batch.length > 0) yield batch
}

function* keyedHeadings(headings: Heading[]): Generator<Keyed<Heading> & { number: number }> {
  let path: Heading[] = []
  for (const [number, heading] of headings.entries()) {
    path = [...path.filter((above) => above.level < heading.level), heading]
    yield { ...heading, number, headingKey: headingKey(path.map(({ title }) => title)) }
  }
}

/** Hands a document over part by part. */
export async function sendInParts(
  { unit, count, blocks, headings, unreadable, partlyUnreadable }: ExtractedDocument,
  send: (part: DocumentPart) => Promise<unknown>,
): Promise<DocumentTotals> {
  let passageCount = 0
  for (const batch of batched(passagesOf(blocks))) {
    passageCount += batch.length
    await send({
      passages: batch.map((each) => ({ ...each, headingKey: headingKey(each.headings), tokens: tokensOf(each.text) })),
    })
  }
  for (const batch of batched(keyedHeadings(headings))) await send({ headings: batch })
  const damaged = [
    ...unreadable.map((position) => ({ position, leftOut: null })),
    ...partlyUnreadable.map(({ position, characters }) => ({ position, leftOut: characters })),
  ]
  for (const damagedPages of batched(damaged)) await send({ damagedPages })

  const characters = blocks.reduce((sum, { text }) => sum + text.length, 0)
  return { unit, count, characters, passageCount, unreadableCount: unreadable.length }
}
