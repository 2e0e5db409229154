import type { Site } from '../../context/context.ts'
import { type Chore, type Embedder, isRefusal, mayBeRefusal } from '../../context/models.ts'
import type { Database } from '../../storage/database.ts'
import type { Lease } from '../../storage/lease.ts'
import { storedVector } from '../../storage/vector-index.ts'
import { basisOf, type Subject, subjects, textOf } from './subjects.ts'

/** OpenAI takes 2,048 texts in a request, but DashScope takes 10. */
const BATCH = 10
/** In characters. Small models take 512 tokens, so a text that is refused is halved. */
const [LONGEST_TEXT, SHORTEST_TEXT] = [1000, 125]

/** Keeps a vector for each dataset and current file that the model may read. */
export function embedding({ db, models }: Site, embedder: Embedder): Chore {
  // The model behind a name can change between one start and the next, and its vectors' length then shows it.
  let dimensions = 0
  const basis = (subject: Subject): string => basisOf(subject, `${embedder.name} ${dimensions}`)

  async function probe(signal: AbortSignal): Promise<void> {
    const [vector] = await embedder.embedTexts(['open data'], signal)
    dimensions = vector?.length ?? 0
  }

  /** Those that have not been changed, made private or removed since they were read. */
  async function stillCurrent(source: Database, batch: Subject[]): Promise<Subject[]> {
    const current = new Set<string>()
    const ids = batch.map(({ id }) => id)
    for await (const subject of subjects(source, models.viewer, ids)) current.add(subject.id + basis(subject))
    return batch.filter((subject) => current.has(subject.id + basis(subject)))
  }

  function save(batch: Subject[], vectors: Float32Array[], lease: Lease): Promise<void> {
    return db.transaction().execute(async (transaction) => {
      await lease.confirm(transaction)
      for (const subject of await stillCurrent(transaction, batch)) {
        const { id: ownerId, datasetId, resourceId, version } = subject
        const vector = vectors[batch.indexOf(subject)]
        const made = {
          model: embedder.name,
          dimensions,
          basis: basis(subject),
          vector: vector ? storedVector(db, vector) : null,
        }
        await transaction
          .insertInto('vectors')
          .values({ ownerId, datasetId, resourceId, version, ...made })
          .onConflict((conflict) => conflict.column('ownerId').doUpdateSet({ datasetId, version, ...made }))
          .execute()
      }
    })
  }

  async function embed(wanted: Subject[], room: number, lease: Lease, signal: AbortSignal): Promise<void> {
    const batch = await stillCurrent(db, wanted)
    if (batch.length === 0) return
    try {
      const vectors = await embedder.embedTexts(await Promise.all(batch.map((each) => textOf(db, each, room))), signal)
      dimensions = vectors[0]?.length ?? dimensions
      await save(batch, vectors, lease)
    } catch (error) {
      if (!mayBeRefusal(error)) throw error
      // If a plain text fails too, these are not to blame.
      await probe(signal)
      if (batch.length > 1) for (const subject of batch) await embed([subject], room, lease, signal)
      else if (room > SHORTEST_TEXT) await embed(batch, room / 2, lease, signal)
      else if (isRefusal(error)) await save(batch, [], lease)
      else throw error
    }
  }

  return {
    name: 'vectors',
    async *due(signal) {
      if (dimensions === 0) await probe(signal)
      const step = (batch: Subject[]) => (lease: Lease) => embed(batch, LONGEST_TEXT, lease, signal)
      const waiting: Subject[] = []
      for await (const subject of subjects(db, models.viewer)) {
        if (subject.storedBasis !== basis(subject)) waiting.push(subject)
        if (waiting.length === BATCH) yield step(waiting.splice(0))
      }
      if (waiting.length > 0) yield step(waiting)
    },
  }
}
