import { readCompoundFile } from './compound-file.ts'
import { openOfficePackage } from './office-package.ts'
import { readSignature } from './signature.ts'
import { UnreadableFile } from './unreadable.ts'
import { readWholeFile } from './whole-file.ts'
import type { Sheet } from './workbook/sheet.ts'
import { xlsxSheets } from './workbook/xlsx.ts'

export type { MergedRange, Sheet, SheetRow } from './workbook/sheet.ts'

/** The sheets of an XLSX or XLS file, told apart by content, in tab order. Read a sheet before asking for the next. */
export async function* readWorkbook(path: string): AsyncGenerator<Sheet> {
  const signature = await readSignature(path)
  if (signature === 'zip') {
    const file = await openOfficePackage(path)
    try {
      if ((await file.kind()) !== 'workbook') throw notAWorkbook()
      yield* xlsxSheets(file)
    } finally {
      await file.close()
    }
  } else if (signature === 'compound' || signature === 'biff') {
    const { workbookStream, xlsSheets } = await import('./workbook/xls.ts')
    const bytes = await readWholeFile(path)
    const records = signature === 'biff' ? bytes : workbookStream(readCompoundFile(bytes))
    if (!records) throw notAWorkbook()
    yield* xlsSheets(records)
  } else {
    throw notAWorkbook(signature === 'markup' ? 'a web page or XML, ' : '')
  }
}

function notAWorkbook(instead = ''): UnreadableFile {
  return new UnreadableFile(
    `The file is ${instead}not an Excel workbook. Correct its extension, or open it in Excel and save it as XLSX.`,
  )
}
