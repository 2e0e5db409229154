import { UnreadableFile } from '../formats/unreadable.ts'

export const MAX_FILE_BYTES = 8 * 1024 ** 3
export const MAX_COLUMNS = 2000
export const MAX_ROW_CHARACTERS = 16 * 1024 ** 2

export function tooManyColumns(place: string): UnreadableFile {
  return new UnreadableFile(
    `${place} goes past the limit of 2,000 columns. Split the table, or turn columns into rows.`,
  )
}

export function rowTooLong(place: string): UnreadableFile {
  return new UnreadableFile(`${place} goes past the limit of 16 million characters in a row. Is a quote left open?`)
}

export function fileTooLarge(subject: string): UnreadableFile {
  return new UnreadableFile(`${subject} is past the limit of 8 GB for a table. Split it into several files.`)
}
