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

const BlockText: FC<{ block: TextBlock; words: string[] }> = ({ block: { text, headings, leftOut }, words }) => {
  const t = useDocumentWords()
  const lines = text.split('\n').filter((line) => line.trim())
  return (
    <>
      {lines.map((line) =>
        headings.includes(line.trim()) ? (
          <h3>
            <Marked text={line} words={words} />
          </h3>
        ) : (
          <p class={line.includes('\t') ? 'cells' : undefined}>
            {line.split('\t').map((cell) => [
              <span>
                <Marked text={cell} words={words} />
              </span>,
              ' ',
            ])}
          </p>
        ),
      )}
      {lines.length === 0 && <p class="muted">{t.noText}</p>}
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
