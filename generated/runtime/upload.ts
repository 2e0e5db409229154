// Written by `npm run generate` from spec/. Do not edit.
/** What a query function is given for a file. Nothing is read until `chunks` is. */
export interface Upload {
  chunks: AsyncIterable<Uint8Array>
  /** The size that the sender declared, by which a file can be refused unread. */
  size?: number
}
