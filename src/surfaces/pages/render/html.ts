import { html as escaped } from 'hono/html'
import { type Element, linkTarget, type Tree, textOf } from './tree.ts'

const VOID = new Set(['br', 'col', 'hr', 'img', 'input', 'link', 'meta', 'wbr'])
const LINKS = new Set(['href', 'src', 'action', 'formaction'])

export const escapeMarkup = (text: string): string => (/[&<>"']/.test(text) ? String(escaped`${text}`) : text)

function attributesOf({ attributes }: Element, root: string): string {
  let printed = ''
  for (const [name, given] of Object.entries(attributes)) {
    if (name === 'children' || given == null) continue
    const value = LINKS.has(name) ? linkTarget(String(given), root) : given
    if (typeof value === 'boolean' && !name.startsWith('aria-')) printed += value ? ` ${name}` : ''
    else if (value !== undefined) printed += ` ${name}="${escapeMarkup(String(value))}"`
  }
  return printed
}

function contentOf({ tag, children }: Element, root: string): string {
  // A script holds only JSON, in which entities are not read and `<` could end the element.
  if (tag === 'script') return textOf(children).replaceAll('<', '\\u003c')
  // A browser drops the first line break of these.
  return (tag === 'textarea' || tag === 'pre' ? '\n' : '') + toHtml(children, root)
}

export function toHtml(tree: Tree, root: string): string {
  let printed = ''
  for (const node of tree) {
    if (typeof node === 'string') printed += escapeMarkup(node)
    else if (VOID.has(node.tag)) printed += `<${node.tag}${attributesOf(node, root)}>`
    else printed += `<${node.tag}${attributesOf(node, root)}>${contentOf(node, root)}</${node.tag}>`
  }
  return printed
}
