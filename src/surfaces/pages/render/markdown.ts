import { isPagePath, twinOf } from '../paths.ts'
import { type Element, linkTarget, type Tree, textOf } from './tree.ts'

/** Controls and pictures. An element marked `data-markdown="skip"` is left out too. */
const SKIPPED = new Set('head script form button input select textarea svg canvas progress template'.split(' '))
const INLINE = new Set(
  'a abbr b br cite code data del em i ins kbd mark q small span strong sub sup time wbr'.split(' '),
)

const isShown = (node: Tree[number]): boolean =>
  typeof node === 'string' ||
  !(SKIPPED.has(node.tag) || node.attributes.hidden || node.attributes['data-markdown'] === 'skip')

const elementsOf = (tree: Tree, ...tags: string[]): Element[] =>
  tree
    .filter(isShown)
    .flatMap((node) =>
      typeof node === 'string' ? [] : tags.includes(node.tag) ? node : elementsOf(node.children, ...tags),
    )

const oneLine = (text: string): string => text.replace(/[\t-\r \u0085\u2028\u2029]+/g, ' ')

/** Escapes whatever could start markup within a line. An underscore inside a word cannot. */
export const escapeText = (text: string): string =>
  oneLine(text).replace(/[\\`*[\]<~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=[#\w]*(?:;|$))|!$/gu, '\\$&')

/** Escapes whatever could make a line into a heading, a quotation, a list, a rule or part of a table. */
const escapeStart = (line: string): string =>
  line.replace(/^[#>+=|:-]/, '\\$&').replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')

const fenceFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least))

function codeSpan(text: string): string {
  const [fence, space] = [fenceFor(text, 1), text.includes('`') ? ' ' : '']
  return text.trim() && fence + space + text + space + fence
}

const listItem = (marker: string, blocks: string[]): string =>
  marker + blocks.join('\n\n').replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`)

/** Prints a page's tree as Markdown. Links are absolute, and lead to other twins. */
export function toMarkdown(page: Tree, baseUrl: string): string {
  function link({ attributes, children }: Element): string {
    const [href, text] = [String(attributes.href ?? ''), line(children)]
    const isTwinned =
      href.startsWith('/') && isPagePath(href) && !/^[^?#]*\.md([?#]|$)/.test(href) && !attributes.download
    const target = href.startsWith('#') ? undefined : linkTarget(isTwinned ? twinOf(href) : href, baseUrl)
    const encoded = target?.replace(/[()<>\\ ]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)
    return encoded && text ? `[${text}](${encoded})` : text
  }

  function inline(node: Tree[number]): string {
    if (typeof node === 'string') return escapeText(node)
    if (node.tag === 'a') return link(node)
    if (node.tag === 'code' || node.tag === 'pre') return codeSpan(oneLine(textOf(node.children)))
    if (node.tag === 'br') return ' '
    if (node.tag === 'ul' || node.tag === 'ol')
      return ` ${elementsOf(node.children, 'li')
        .map((item) => line(item.children))
        .join('; ')} `
    const text = node.children.filter(isShown).map(inline).join('')
    return INLINE.has(node.tag) ? text : ` ${text} `
  }

  const line = (tree: Tree): string => tree.filter(isShown).map(inline).join('').replace(/ {2,}/g, ' ').trim()

  function table({ children }: Element): string[] {
    const [head, ...body] = elementsOf(children, 'tr').map((row) =>
      elementsOf(row.children, 'th', 'td').map((cell) => line(cell.children).replaceAll('|', '\\|')),
    )
    const rows = head ? [head, head.map(() => '---'), ...body] : []
    const captions = elementsOf(children, 'caption').flatMap((caption) => blocks(caption.children))
    return [...captions, rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n')]
  }

  function facts({ children }: Element): string {
    const parts = elementsOf(children, 'dt', 'dd').map(({ tag, children }) =>
      tag === 'dt' ? `\n- ${escapeStart(line(children))}:` : ` ${line(children)}`,
    )
    return parts.join('').trim()
  }

  function block(element: Element): string[] {
    const { tag, children, attributes } = element
    if (/^h[1-6]$/.test(tag)) return [`${'#'.repeat(Number(tag[1]))} ${line(children).replace(/#$/, '\\#')}`]
    if (tag === 'table') return table(element)
    if (tag === 'dl') return [facts(element)]
    if (tag === 'ul' || tag === 'ol') {
      const marker = (index: number): string => (tag === 'ul' ? '- ' : `${index + Number(attributes.start ?? 1)}. `)
      const items = elementsOf(children, 'li').map((item) => blocks(item.children))
      return [items.map((item, index) => listItem(marker(index), item)).join('\n')]
    }
    if (tag === 'blockquote') return [blocks(children).join('\n\n').replace(/^/gm, '> ')]
    if (tag !== 'pre') return blocks(children)
    const code = textOf(children).replace(/\r\n?/g, '\n')
    return [`${fenceFor(code, 3)}\n${code}\n${fenceFor(code, 3)}`]
  }

  function blocks(tree: Tree): string[] {
    const printed: string[] = []
    let run: Tree = []
    for (const node of tree.filter(isShown)) {
      if (typeof node === 'string' || INLINE.has(node.tag)) run.push(node)
      else {
        printed.push(escapeStart(line(run)), ...block(node))
        run = []
      }
    }
    return [...printed, escapeStart(line(run))].filter(Boolean)
  }

  return `${blocks(page).join('\n\n')}\n`
}
