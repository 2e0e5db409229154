import type { FC } from 'hono/jsx'
import type { DocumentSection, TextBlock } from '../../../../../generated/types.ts'
import { Marked } from '../marked.tsx'
import { useDocumentWords } from './words.ts'

type Unit = DocumentSection['unit']

/** Where a block is, as one would cite it. Nowhere, in a document that has no pages. */
export function placeOf({ position, label, sheet }: TextBlock, unit: Unit): string | undefined {
  const t = useDocumentWords()
  if (!unit || position === null) return undefined
  return sheet ?? t.place(t.units[unit], position) + (label ? t.printedAs(label) : '')
}

/** A line of prose, or the rows of a table: a run of lines that have tabs between their cells. */
function partsOf(text: string): (string | string[][])[] {
  const parts: (string | string[][])[] = []
  for (const line of text.split('\n').filter((line) => line.trim())) {
    const last = parts.at(-1)
    if (!line.includes('\t')) parts.push(line)
    else if (Array.isArray(last)) last.push(line.split('\t'))
    else parts.push([line.split('\t')])
  }
  return parts
}

const Cells: FC<{ rows: string[][]; words: string[] }> = ({ rows, words }) => {
  // Markdown drops the cells that a table's first row has no place for.
  const width = Math.max(...rows.map((cells) => cells.length))
  return (
    <section class="table" aria-label={useDocumentWords().table} tabindex={0}>
      <table>
        {rows.map((cells, row) => (
          <tr>
            {Array.from({ length: row === 0 ? width : cells.length }, (_, index) => (
              <td>
                <Marked text={cells[index] ?? ''} words={words} />
              </td>
            ))}
          </tr>
        ))}
      </table>
    </section>
  )
}

const BlockText: FC<{ block: TextBlock; words: string[] }> = ({ block: { text, headings, leftOut }, words }) => {
  const t = useDocumentWords()
  const parts = partsOf(text).map((part) => {
    if (Array.isArray(part)) return <Cells rows={part} words={words} />
    const Line = headings.includes(part.trim()) ? 'h3' : 'p'
    return (
      <Line>
        <Marked text={part} words={words} />
      </Line>
    )
  })
  return (
    <>
      {parts.length > 0 ? parts : <p class="muted">{t.noText}</p>}
      {!!leftOut && <p class="details">{t.leftOut(leftOut)}</p>}
    </>
  )
}

/** A document's text, a sheet of paper for each page. */
export const Blocks: FC<{ blocks: TextBlock[]; unit: Unit; words: string[] }> = ({ blocks, unit, words }) => {
  const t = useDocumentWords()
  const positions = [...new Set(blocks.map(({ position }) => position))]
  return (
    <>
      {positions.map((position) => {
        const onPage = blocks.filter((block) => block.position === position)
        const place = onPage[0] && placeOf(onPage[0], unit)
        return (
          <article class="panel paper" id={position ? `page=${position}` : undefined}>
            <h2 class={place ? undefined : 'unseen'}>{place ?? t.text}</h2>
            {onPage.map((block) => (
              <BlockText block={block} words={words} />
            ))}
          </article>
        )
      })}
    </>
  )
}
