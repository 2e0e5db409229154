import { type Part, skip, UnknownKind } from './feature.ts'

export interface Candidate {
  name: string
  /** Lends the part for as long as the caller iterates. */
  open(): AsyncIterable<Part>
}

/** The sheets of a workbook, or the files in a zip, as one source. The first of a known kind describes it. */
export async function joinParts(candidates: Candidate[]): Promise<Part> {
  let unknown: UnknownKind | undefined
  for (const candidate of candidates) {
    try {
      for await (const { description } of candidate.open())
        return { description, batches: () => batchesOf(candidates, description.kind) }
    } catch (error) {
      if (!(error instanceof UnknownKind)) throw error
      unknown ??= error
    }
  }
  throw unknown ?? new UnknownKind('The file holds no records.')
}

async function* batchesOf(candidates: Candidate[], kind: string): ReturnType<Part['batches']> {
  const isList = (each: string): boolean => ['shelters', 'facilities', 'register'].includes(each)
  for (const { name, open } of candidates) {
    try {
      for await (const part of open()) {
        // A source has one licence and one rank, which would be wrong for data of another kind.
        const alike = part.description.kind === kind || (isList(kind) && isList(part.description.kind))
        if (alike) yield* part.batches()
        else yield [skip(name, 'sheet or file of another kind; import it alone')]
      }
    } catch (error) {
      if (!(error instanceof UnknownKind)) throw error
      yield [skip(name, 'sheet or file of no known kind')]
    }
  }
}
