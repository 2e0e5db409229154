/** One figure. With a peer's figure from the same run it is a ratio, and `atMost` is the ratio's target. */
export interface Measurement {
  name: string
  unit: string
  ours: number
  peer?: { name: string; value: number }
  /** The most that ours may be: as a share of the peer's figure if there is one, and in `unit` otherwise. */
  atMost?: number
}

export interface Bench {
  /** An empty folder, removed afterwards. */
  scratch: string
  /** Multiplies the size of the inputs. The published figures are at 1. */
  scale: number
  report(measurement: Measurement): void
}

export type Benchmark = (bench: Bench) => Promise<void>
