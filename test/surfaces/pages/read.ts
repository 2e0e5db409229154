import { parseHTML } from 'linkedom'
import MarkdownIt from 'markdown-it'

export const parse = (html) => parseHTML(html).document

/** A twin as a reader of Markdown sees it, raw HTML included. */
export const parseTwin = (markdown) =>
  parse(`<html><body>${new MarkdownIt({ html: true }).render(markdown)}</body></html>`)

export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim()

export const all = (root, selector) => [...root.querySelectorAll(selector)]

export const jsonLdOf = (document) => JSON.parse(document.querySelector('[type="application/ld+json"]').textContent)
