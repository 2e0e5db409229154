/** What a model wrote about one version of a file, or why it wrote nothing. */
export interface DescriptionTable {
  /** Owns its search entry. A description that is written again has a new one. */
  id: string
  resourceId: string
  version: number
  readingId: string
  model: string
  text: string | null
  /** How much of the file the model was shown. */
  coverage: string | null
  reason: string | null
  createdAt: string
}

/** The meaning of a dataset's own text, or of one version of a file. */
export interface VectorTable {
  /** The ID of the resource, or else of the dataset. */
  ownerId: string
  datasetId: string
  resourceId: string | null
  version: number | null
  model: string
  dimensions: number
  /** A hash of all that it was made from. */
  basis: string
  /** As `storedVector` writes it. Null where the model refused the text. */
  vector: Buffer | string | null
}

export interface MeaningTables {
  descriptions: DescriptionTable
  vectors: VectorTable
}
