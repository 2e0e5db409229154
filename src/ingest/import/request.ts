import type { TableOverrides } from '../../../generated/types.ts'
import type { DatasetChanges } from '../../catalog/datasets/save-dataset.ts'

export interface ImportRequest {
  paths: string[]
  /** Puts everything in the dataset of this name, wherever its files came from before. */
  dataset?: string
  /** For every dataset that the import touches. */
  changes?: DatasetChanges
  /** For every file, on top of the overrides that it has. */
  overrides?: TableOverrides
  resetOverrides?: boolean
  prune?: boolean
  includePurged?: boolean
  dryRun?: boolean
  onProgress?(progress: { done: number; total: number; path: string }): void
  onOutcome?(outcome: Outcome): void
}

/** What became of one file. */
export interface Outcome {
  path: string
  dataset: string | null
  resourceId: string | null
  status: 'added' | 'updated' | 'unchanged' | 'failed'
  message?: string
  version?: number
  /** Set for a file that is in the catalog and no longer on disk. */
  missing?: true
}
