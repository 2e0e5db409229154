import { openText, type TextFile } from '../../formats/encoding.ts'
import { readSignature } from '../../formats/signature.ts'
import { UnreadableFile } from '../../formats/unreadable.ts'
import type { Grid, GridFile, Row } from '../grid.ts'
import { RowSplitter } from './delimited-rows.ts'

/** In the order that settles a tie: a comma is the likeliest to be part of a cell. */
const SEPARATORS = ['\t', ';', '|', ',']
const SAMPLE_CHARACTERS = 32 * 1024
const SAMPLE_ROWS = 200

export async function* delimitedGrids({ path, format, encoding }: GridFile): AsyncIterable<Grid> {
  if (['zip', 'compound'].includes((await readSignature(path)) ?? '')) {
    throw new UnreadableFile('The file is a workbook or an archive, not delimited text. Correct its extension.')
  }
  const text = await openText(path, encoding)
  const sample = await readSample(text)
  if (/^\s*<(?:!doctype|html|\?xml)/i.test(sample)) {
    throw new UnreadableFile('The file is a web page or XML, not a table. Check that it was downloaded right.')
  }
  const separator = /^"?sep=(.)"?[\r\n]/i.exec(sample)?.[1] ?? findSeparator(sample) ?? (format === 'tsv' ? '\t' : ',')
  yield {
    name: 'data',
    encoding: text.encoding,
    separator,
    batches: () => readRows(text, separator),
    place: (row) => `Line ${row.line}`,
  }
}

async function readSample(text: TextFile): Promise<string> {
  let sample = ''
  for await (const chunk of text.chunks()) {
    sample += chunk
    if (sample.length >= SAMPLE_CHARACTERS) return sample
  }
  return `${sample}\n`
}

async function* readRows(text: TextFile, separator: string): AsyncIterable<Row[]> {
  const splitter = new RowSplitter(separator)
  for await (const chunk of text.chunks()) {
    const rows: Row[] = []
    // Old exports pad text with NULs, and end the file with a Ctrl-Z.
    splitter.write(chunk.replaceAll('\0', '').replaceAll('\x1a', ''), rows)
    yield rows
  }
  const rows: Row[] = []
  splitter.write('', rows, true)
  yield rows
}

/** The separator that cuts the most rows into the same number of cells. A single column has none. */
function findSeparator(sample: string): string | undefined {
  let best: { separator?: string; score: number } = { score: 0 }
  for (const separator of SEPARATORS.filter((candidate) => sample.includes(candidate))) {
    const score = regularity(sampleRows(sample, separator))
    if (score > best.score) best = { separator, score }
  }
  // The first row may be longer than the sample.
  return best.separator ?? (/[\r\n]/.test(sample) ? undefined : SEPARATORS.find((each) => sample.includes(each)))
}

function sampleRows(sample: string, separator: string): Row[] {
  const rows: Row[] = []
  try {
    new RowSplitter(separator).write(sample, rows)
  } catch (error) {
    // The wrong separator makes quotes look misplaced. With the right one, the fault comes up again in the real read.
    if (!(error instanceof UnreadableFile)) throw error
  }
  return rows.filter(({ cells }) => !/^#(?:\s|#)/.test(cells[0] ?? '')).slice(0, SAMPLE_ROWS)
}

function regularity(rows: Row[]): number {
  const widths = rows.map(({ cells }) => cells.length)
  const fromFirstCut = widths.slice(
    Math.max(
      0,
      widths.findIndex((width) => width > 1),
    ),
  )
  const cut = fromFirstCut.filter((width) => width > 1)
  if (cut.length * 2 < fromFirstCut.length || (cut.length === 1 && rows.length > 1)) return 0
  const counts = new Map<number, number>()
  for (const width of cut) counts.set(width, (counts.get(width) ?? 0) + 1)
  // Every row that is cut counts for something, so that ragged rows beat a mark that is in one column's text.
  return cut.length + Math.max(0, ...counts.values())
}
