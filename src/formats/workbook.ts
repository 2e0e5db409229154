import { readFile } from 'node:fs/promises'
import { openOfficePackage } from './office-package.ts'
import { readSignature } from './signature.ts'
import { UnreadableFile } from './unreadable.ts'
import type { Sheet } from './workbook/sheet.ts'
import { xlsxSheets } from './workbook/xlsx.ts'

export type { MergedRange, Sheet, SheetRow } from './workbook/sheet.ts'

/** The sheets of an XLSX or XLS file, told apart by content, in tab order. Read a sheet before asking for the next. */
export async function* readWorkbook(path: string): AsyncGenerator<Sheet> {
  const signature = await readSignature(path)
  if (signature === 'zip') {
    const file = await openOfficePackage(path)
    try {
      yield* xlsxSheets(file)
    } finally {
      await file.close()
    }
  } else if (signature === 'compound' || signature === 'biff') {
    const [{ xlsSheets }, { readCompoundFile }] = await Promise.all([
      import('./workbook/xls.ts'),
      import('./compound-file.ts'),
    ])
    const bytes = await readFile(path)
    const compound = signature === 'compound' ? readCompoundFile(bytes) : undefined
    if (compound && !compound.stream('Workbook') && !compound.stream('Book'))
      throw notAWorkbook('not an Excel workbook')
    yield* xlsSheets(bytes)
  } else {
    throw notAWorkbook(signature === 'markup' ? 'a web page or XML, not an Excel workbook' : 'not an Excel workbook')
  }
}

function notAWorkbook(what: string): UnreadableFile {
  return new UnreadableFile(`The file is ${what}. Correct its extension, or open it in Excel and save it as XLSX.`)
}
