import type { FC } from 'hono/jsx'
import { highlight } from '../../../text/highlight.ts'

/** A text in which the words of a search stand out. */
export const Marked: FC<{ text: string; words: string[] }> = ({ text, words }) => (
  <>
    {words.length === 0
      ? text
      : highlight(text, words).map((part) => (part.isMatch ? <mark>{part.text}</mark> : part.text))}
  </>
)
