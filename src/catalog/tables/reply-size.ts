const MAX_REPLY_BYTES = 5 * 2 ** 20
/** For the names of the reply's fields, its counts, and the warning that it was cut. */
const FRAME_BYTES = 1024

/** The bytes that a reply has left for columns and rows, beside its other `parts`. */
export const roomForRows = (...parts: unknown[]): number =>
  MAX_REPLY_BYTES - FRAME_BYTES - Buffer.byteLength(JSON.stringify(parts))
