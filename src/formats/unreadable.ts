/** A file that cannot be read. The message is for its publisher: it says what is wrong and what to do. */
export class UnreadableFile extends Error {
  override name = 'UnreadableFile'
}

export function damagedFile(detail: string, cause?: unknown): UnreadableFile {
  const advice = 'Open it in the program that made it, save a new copy, and add that.'
  return new UnreadableFile(`The file is damaged or incomplete (${detail}). ${advice}`, { cause })
}

export function lockedFile(): UnreadableFile {
  return new UnreadableFile('The file is locked with a password. Save a copy without the password, and add that.')
}

/** What a library or a read past the end of a buffer threw, as a damaged file. A fault of the disk stays as it is. */
export function asUnreadable(error: unknown, where: string): unknown {
  if (error instanceof UnreadableFile || (error instanceof Error && 'syscall' in error)) return error
  return damagedFile(`${where}: ${error instanceof Error ? error.message : String(error)}`, error)
}
