/** `files` are originals, named by their hash. `tables` are DuckDB files, named by their reading. */
export const SHELVES = ['files', 'tables'] as const

export type Shelf = (typeof SHELVES)[number]

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number
  end: number
}

/** Where immutable files are kept. Each is either whole or absent. */
export interface Shelves {
  /** A path on this machine, for readers that need one. Ask again for each use. */
  localPath(shelf: Shelf, name: string): Promise<string>
  read(shelf: Shelf, name: string, range?: ByteRange): Promise<ReadableStream<Uint8Array>>
  has(shelf: Shelf, name: string): Promise<boolean>
  /** Takes over a finished file in a scratch folder. It is durable when this returns. */
  adopt(shelf: Shelf, name: string, scratchFile: string): Promise<void>
  /**
   * `adopt` in two steps, the slow one first. The file may be removed again between them. The second step makes sure of
   * it, and says whether it was on the shelf before this call put it there.
   */
  stage(shelf: Shelf, name: string, scratchFile: string): Promise<() => Promise<boolean>>
  remove(shelf: Shelf, name: string): Promise<void>
  list(shelf: Shelf): Promise<string[]>
  /** Throws unless the store answers. */
  probe(): Promise<void>
  /** Drops this machine's copies of files that have been removed from elsewhere. */
  dropStaleCopies(): Promise<void>
}

export const pathOnShelf = (shelf: Shelf, name: string): string =>
  shelf === 'tables' ? `tables/${name}.duckdb` : `files/${name}`

/** The names among some files or keys. What else has been put there is not ours. */
export const namesAmong = (files: string[]): string[] =>
  files.flatMap((file) => /(?:^|\/)([\da-f]{64})(?:\.duckdb)?$/.exec(file)?.[1] ?? [])
