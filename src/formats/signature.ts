import { open } from 'node:fs/promises'
import { UnreadableFile } from './unreadable.ts'

/** What a file's first bytes say that it is. `biff` is a workbook from Excel 4 or earlier. */
export type Signature = 'zip' | 'compound' | 'biff' | 'pdf' | 'rtf' | 'markup' | 'unknown'

export async function readSignature(path: string): Promise<Signature> {
  const file = await open(path)
  const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(1024) }).finally(() => file.close())
  if (bytesRead === 0) throw new UnreadableFile('The file is empty. Check that it was saved and copied whole.')
  const head = buffer.toString('latin1', 0, bytesRead)
  if (head.startsWith('PK\x03\x04')) return 'zip'
  if (head.startsWith('\xd0\xcf\x11\xe0')) return 'compound'
  if (['\x09\x00\x04\x00', '\x09\x02\x06\x00', '\x09\x04\x06\x00'].includes(head.slice(0, 4))) return 'biff'
  if (head.startsWith('{\\rtf')) return 'rtf'
  // PDF readers accept other bytes before the header.
  if (head.includes('%PDF-')) return 'pdf'
  return /^(\xef\xbb\xbf)?\s*</.test(head) ? 'markup' : 'unknown'
}
