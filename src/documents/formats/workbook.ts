import { rowLine } from '../../formats/drawing-text.ts'
import type { Sheet } from '../../formats/workbook.ts'
import type { ExtractedDocument } from '../document.ts'
import { DocumentBuilder } from './builder.ts'

export async function extractWorkbook(sheets: AsyncIterable<Sheet> | Iterable<Sheet>): Promise<ExtractedDocument> {
  const document = new DocumentBuilder('sheet')
  for await (const sheet of sheets) {
    document.next({ sheet: sheet.name })
    document.heading(sheet.name, 1)
    for await (const { number, cells } of sheet.rows) document.row(number, rowLine(cells))
    document.endRows()
    document.lines(await sheet.annotations())
  }
  return document.finish()
}
