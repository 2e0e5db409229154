import type { CompoundFile } from '../../formats/compound-file.ts'
import type { OfficePackage } from '../../formats/office-package.ts'
import type { Signature } from '../../formats/signature.ts'
import { UnreadableFile } from '../../formats/unreadable.ts'
import { readWholeFile } from '../../formats/whole-file.ts'
import type { ExtractedDocument } from '../document.ts'
import { checkTextLength } from './builder.ts'

type Reader<Input> = (input: Input) => Promise<ExtractedDocument>

// Readers load when they are first needed, so a Markdown file does not pay for a PDF engine.

/** By extension, as text has no signature. */
export const textReaders = new Map<string, Reader<string>>([
  ['md', markdown],
  ['markdown', markdown],
  ['txt', plainText],
  ['text', plainText],
])

/** By what the file's first bytes say. */
export const binaryReaders: Partial<Record<Signature, Reader<string>>> = {
  pdf: async (path) => (await import('./pdf.ts')).extractPdf(await readWholeFile(path)),
  biff: xls,
  zip: officePackage,
  compound: compoundFile,
}

/** By the root element of the main part. */
const packageReaders = new Map<string, Reader<OfficePackage>>([
  ['document', async (file) => (await import('./docx.ts')).extractDocx(file)],
  ['presentation', async (file) => (await import('./pptx.ts')).extractPptx(file)],
  ['workbook', xlsx],
])

/** By a stream that only this format has. */
const compoundReaders: [streams: string[], read: (file: CompoundFile, path: string) => Promise<ExtractedDocument>][] = [
  [['DocumentText', 'JSCompDocument'], async (file) => (await import('./ichitaro.ts')).extractIchitaro(file)],
  [['WordDocument'], async (file) => (await import('./doc.ts')).extractDoc(file)],
  [['PowerPoint Document'], async (file) => (await import('./ppt.ts')).extractPpt(file)],
  [['Workbook', 'WORKBOOK', 'Book', 'BOOK'], (_, path) => xls(path)],
]

async function markdown(path: string): Promise<ExtractedDocument> {
  return (await import('./markdown.ts')).extractMarkdown(await textOf(path))
}

async function plainText(path: string): Promise<ExtractedDocument> {
  return (await import('./plain-text.ts')).extractPlainText(await textOf(path))
}

async function textOf(path: string): Promise<string> {
  const file = await (await import('../../formats/encoding.ts')).openText(path)
  let text = ''
  for await (const chunk of file.chunks()) {
    text += chunk
    checkTextLength(text.length)
  }
  return text
}

async function xlsx(file: OfficePackage): Promise<ExtractedDocument> {
  const { xlsxSheets } = await import('../../formats/workbook/xlsx.ts')
  return (await import('./workbook.ts')).extractWorkbook(xlsxSheets(file))
}

async function xls(path: string): Promise<ExtractedDocument> {
  const { readWorkbook } = await import('../../formats/workbook.ts')
  return (await import('./workbook.ts')).extractWorkbook(readWorkbook(path))
}

async function officePackage(path: string): Promise<ExtractedDocument> {
  const file = await (await import('../../formats/office-package.ts')).openOfficePackage(path)
  try {
    const read = packageReaders.get(await file.kind())
    if (!read) throw otherProgram()
    return await read(file)
  } finally {
    await file.close()
  }
}

async function compoundFile(path: string): Promise<ExtractedDocument> {
  const file = (await import('../../formats/compound-file.ts')).readCompoundFile(await readWholeFile(path))
  const read = compoundReaders.find(([streams]) => streams.some((name) => file.paths.includes(name)))?.[1]
  if (!read) throw otherProgram()
  return read(file, path)
}

function otherProgram(): UnreadableFile {
  return new UnreadableFile(
    'The file holds no Word, Excel, PowerPoint or Ichitaro document that can be read. Save it as PDF, and add that.',
  )
}
