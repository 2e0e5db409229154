import type { TableProfile } from '../../generated/types.ts'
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
