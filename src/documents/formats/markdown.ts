import MarkdownIt, { type Token } from 'markdown-it'
import type { ExtractedDocument } from '../document.ts'
import { DocumentBuilder } from './builder.ts'

// Its closing `---` would otherwise make a heading of the line above.
const FRONT_MATTER = /^---\n(?=[\w-]+:)[\s\S]*?\n---(?=\n|$)/

/** The text is the Markdown as written, cut at its headings. */
export function extractMarkdown(text: string): ExtractedDocument {
  const source = text.replace(/\r\n?/g, '\n')
  // People put headings straight after a line of HTML, where a strict parser sees none.
  const parser = new MarkdownIt({ html: true }).disable('html_block')
  const tokens: Token[] = []
  parser.block.parse(
    source.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, '')),
    parser,
    {},
    tokens,
  )

  const lines = source.split('\n')
  const document = new DocumentBuilder(null)
  let added = 0
  for (const [index, { type, level, tag, map }] of tokens.entries()) {
    // A heading inside a quotation or a list does not divide the document.
    if (type !== 'heading_open' || level > 0 || !map) continue
    document.lines(lines.slice(added, map[0]))
    added = map[0]
    document.heading(plainText(parser.parseInline(tokens[index + 1]?.content ?? '', {})), Number(tag.slice(1)))
  }
  document.lines(lines.slice(added))
  return document.finish()
}

function plainText(tokens: Token[]): string {
  const textOf = ({ type, children, content }: Token): string => {
    if (children) return plainText(children)
    if (type.endsWith('break')) return ' '
    return type === 'html_inline' ? '' : content
  }
  return tokens.map(textOf).join('')
}
