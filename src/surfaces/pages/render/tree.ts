// A page is JSX, written once. Its components are run to a plain tree, which is printed as HTML or as Markdown.
// Hono's own printer is not used: it turns on AsyncLocalStorage, which slows every promise in the process on Node 20.
import { type Child, isValidElement, jsx } from 'hono/jsx'
import { webUrl } from '../paths.ts'
import type { Visit } from '../visit.ts'

export interface Element {
  tag: string
  attributes: Record<string, unknown>
  children: Tree
}

/** Text is only ever text: there is no way to put markup into a tree. */
export type Tree = (string | Element)[]

/** Hono wraps these elements in functions, which a bundler may rename. */
const WRAPPED = new Map<unknown, string>(
  ['title', 'script', 'style', 'link', 'meta', 'form', 'input', 'button'].map((name) => [jsx(name, {}).tag, name]),
)

let current: Visit | undefined

/** The request, for a component. Components are synchronous, so one runs at a time. */
export function useVisit(): Visit {
  if (!current) throw new Error('Only a component can ask for the visit.')
  return current
}

function grow(child: unknown, tree: Tree): Tree {
  if (child == null || typeof child === 'boolean') return tree
  if (child instanceof Promise) throw new Error('A component cannot be async. Fetch its data in the route.')
  if (Array.isArray(child)) {
    for (const item of child) grow(item, tree)
  } else if (isValidElement(child)) {
    const { props } = child
    const tag = WRAPPED.get(child.tag) ?? child.tag
    if (typeof tag === 'function') return grow(tag(props), tree)
    if (tag === '') return grow(props.children, tree)
    tree.push({ tag, attributes: props, children: grow(props.children, []) })
  } else if (typeof tree.at(-1) === 'string') tree[tree.length - 1] += String(child)
  else tree.push(String(child))
  return tree
}

export function treeOf(page: Child, visit: Visit): Tree {
  current = visit
  try {
    return grow(page, [])
  } finally {
    current = undefined
  }
}

export const textOf = (tree: Tree): string =>
  tree.map((node) => (typeof node === 'string' ? node : textOf(node.children))).join('')

/** Where a link may lead: into this site, or to the web. Anything else, such as `javascript:`, leads nowhere. */
export function linkTarget(href: string, root: string): string | undefined {
  if (/^[#?]/.test(href)) return href
  return /^\/(?![/\\\s])/.test(href) ? root + href : webUrl(href)
}
