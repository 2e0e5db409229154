import type { Stores } from '../context/context.ts'

export interface Readiness {
  database: boolean
  storage: boolean
}

const REUSE_MS = 1000

const answers = (probe: Promise<unknown>): Promise<boolean> =>
  probe.then(
    () => true,
    () => false,
  )

/** Says which stores answer. Anyone may ask, so an answer is reused for a moment. */
export function readiness({ db, blobs }: Stores): () => Promise<Readiness> {
  let latest: Promise<Readiness> | undefined
  async function probe(): Promise<Readiness> {
    const [database, storage] = await Promise.all([
      answers(db.selectFrom('leases').select('name').limit(1).execute()),
      answers(blobs.shelves.probe()),
    ])
    setTimeout(() => {
      latest = undefined
    }, REUSE_MS).unref()
    return { database, storage }
  }
  return () => (latest ??= probe())
}

/** The handler of `/readyz`. */
export function readinessHandler(stores: Stores): () => Promise<Response> {
  const ask = readiness(stores)
  return async () => {
    const answering = await ask()
    const isReady = answering.database && answering.storage
    return Response.json(
      { status: isReady ? 'ok' : 'unavailable', ...answering },
      { status: isReady ? 200 : 503, headers: { 'Cache-Control': 'no-store' } },
    )
  }
}
