/** A file that cannot be read. The message is for its publisher: it says what is wrong and what to do. */
export class UnreadableFile extends Error {
  override name = 'UnreadableFile'
}
