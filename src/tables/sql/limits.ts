/** The limits on a statement's length and on a result's rows and bytes are in the spec. */
export const defaultLimits = {
  /** How many callers' statements run at once. As many pages of rows do, in processes of their own. */
  parallel: 4,
  maxQueued: 64,
  maxWaitMs: 15_000,
  deadlineMs: 15_000,
  /** All of one process. DuckDB's own limit, which misses some allocations, is set lower. */
  memoryMb: 768,
  /** How many exports are being written or downloaded at once. */
  maxExports: 16,
  exportDeadlineMs: 600_000,
  /** How long a download may go without reading. */
  exportStallMs: 60_000,
}

export type Limits = typeof defaultLimits
