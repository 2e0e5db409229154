import { backendsOf } from './database.ts'
import { daicho, type RunningServer, withServer } from './programs.ts'
import { cpuMs } from './usage.ts'

export interface Stores {
  data: string
  database?: string
}

/** Asks the server at a URL for the thing of that index. The small site is side 0, and the large one side 1. */
export type Request = (url: string, index: number, side: 0 | 1) => Promise<unknown>

export interface Pair {
  servers: RunningServer[]
  /** Makes requests `first` up to `first + count` of each side, and gives the CPU time of one, in ms. */
  cost(count: number, request: Request, first?: number): Promise<[small: number, large: number]>
}

const TURNS = 10

const serve = ({ data, database }: Stores) =>
  daicho(
    'serve',
    '--data',
    data,
    ...(database ? ['--database', database] : []),
    '--port',
    '0',
    '--rate-limit',
    'off',
    '--jobs',
    'off',
  )

/** The CPU time that a server and its PostgreSQL processes spend while `work` runs. */
async function spentMs({ pid }: RunningServer, { database }: Stores, work: () => Promise<void>): Promise<number> {
  const pids = async (): Promise<number[]> => [pid, ...(database ? await backendsOf(database) : [])]
  const before = new Map((await pids()).map((each) => [each, cpuMs(each)]))
  await work()
  return (await pids()).reduce((sum, each) => sum + cpuMs(each) - (before.get(each) ?? 0), 0)
}

/** Serves a small site and a large one. They take turns, so that other work on the machine weighs on them alike. */
export function withPair(small: Stores, large: Stores, work: (pair: Pair) => Promise<void>): Promise<void> {
  return withServer(serve(small), (ofSmall) =>
    withServer(serve(large), (ofLarge) =>
      work({
        servers: [ofSmall, ofLarge],
        async cost(count, request, first = 0) {
          const [share, costs] = [Math.ceil(count / TURNS), [0, 0] as [number, number]]
          for (let turn = 0; turn < TURNS; turn++) {
            for (const side of [0, 1] as const) {
              const [server, stores] = side === 0 ? [ofSmall, small] : [ofLarge, large]
              const spent = await spentMs(server, stores, async () => {
                for (let at = 0; at < share; at++) await request(server.url, first + turn * share + at, side)
              })
              costs[side] += spent / (share * TURNS)
            }
          }
          return costs
        },
      }),
    ),
  )
}
