import type { TableProfile } from '../../generated/types.ts'
import { extractDocument } from '../documents/extract.ts'
import { type DocumentPart, type DocumentTotals, sendInParts } from '../documents/parts.ts'
import { asUnreadable } from '../formats/unreadable.ts'
import type { Emit } from '../isolation/messages.ts'
import { tableTexts } from '../tables/table-texts.ts'
import { tokenize } from '../text/tokens.ts'

// These run in a child process, so that no file can stall or exhaust the one that asked.

export { readTables } from '../tables/read-tables.ts'

/** Characters of text in one search entry, which is one short write. */
const ENTRY_LENGTH = 500_000

/** Emits the search tokens of every distinct text value. */
export async function tokenizeTables(
  { path, profiles }: { path: string; profiles: TableProfile[] },
  emit: Emit<string>,
): Promise<void> {
  let pending = ''
  for await (const texts of tableTexts(path, profiles)) {
    pending += `${texts.join('\n')}\n`
    if (pending.length < ENTRY_LENGTH) continue
    await emit(tokenize(pending).join(' '))
    pending = ''
  }
  await emit(tokenize(pending).join(' '))
}

/** Emits a document in parts. However a file trips its reader, that is a fault of the file and not of the import. */
export async function readDocument(
  file: { path: string; format: string },
  emit: Emit<DocumentPart>,
): Promise<DocumentTotals> {
  const document = await extractDocument(file).catch((error) => {
    throw asUnreadable(error, 'part of it cannot be read')
  })
  return sendInParts(document, emit)
}
