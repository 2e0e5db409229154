// Written by `npm run generate` from spec/. Do not edit.
/** What a query function returns for a file. */
export interface Download<Headers = Record<string, string | undefined>> {
  body: ReadableStream<Uint8Array>
  headers: Headers
  /** 206 for a part, and 304, with an empty body, when the caller has it already. */
  status?: 200 | 206 | 304
}
