import fc from 'fast-check'
import { jsx as h } from 'hono/jsx'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { toHtml } from '../../../src/surfaces/pages/render/html.ts'
import { toMarkdown } from '../../../src/surfaces/pages/render/markdown.ts'
import { treeOf } from '../../../src/surfaces/pages/render/tree.ts'

const html = (node, root = '') => toHtml(treeOf(node, {}), root)
const markdown = (node) => toMarkdown(treeOf(node, {}), 'https://city.example')
const parser = new MarkdownIt({ html: true })

const pieces = [...'\\`*_[]()<>~|&!#+-=:. \n\ra1あ', '&amp;', '<b>', '](/x)', '1. ', '```', '    ', '\n\n']
const texts = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join(''))
  .filter((text) => text.trim() !== '')

const places = {
  'a paragraph': (text) => h('p', {}, text),
  'a heading': (text) => h('h2', {}, text),
  'a list': (text) => h('ul', {}, h('li', {}, text)),
  'a link': (text) => h('p', {}, h('a', { href: '/a' }, text)),
  'the words before a link': (text) => h('p', {}, text, h('a', { href: '/a' }, 'a')),
  'a highlight': (text) => h('p', {}, text.slice(0, 1), h('mark', {}, text.slice(1, 2)), text.slice(2)),
  'a cell': (text) => h('table', {}, h('tr', {}, h('th', {}, text)), h('tr', {}, h('td', {}, text))),
  'code in a cell': (text) => h('table', {}, h('tr', {}, h('th', {}, h('code', {}, text)))),
  'a fact': (text) => h('dl', {}, h('dt', {}, text), h('dd', {}, text)),
  'a block of code': (text) => h('pre', {}, text),
}

test.each(Object.entries(places))('text in %s reads back from Markdown as that text alone', (_name, place) => {
  const read = (text) => {
    const tokens = parser.parse(markdown(place(text)), {}).flatMap((token) => token.children ?? token)
    const said = tokens.map(({ content }) => content).join('')
    return { shape: tokens.map(({ type }) => type).filter((type) => type !== 'text'), said: said.replace(/\s/g, '') }
  }
  const { shape, said } = read('Z')
  const staysText = (text) => {
    expect(read(text)).toEqual({ shape, said: said.replaceAll('Z', () => text.replace(/\s/g, '')) })
  }
  fc.assert(fc.property(texts, staysText), { seed: 7, numRuns: 1500 })
})

test('text stays text in HTML, in attributes and in JSON-LD', () => {
  const text = `</script><b a="'&">`
  const safe = '&lt;/script&gt;&lt;b a=&quot;&#39;&amp;&quot;&gt;'
  expect(html(h('p', { title: text }, text))).toBe(`<p title="${safe}">${safe}</p>`)
  const [, json] = /^<script>([^<]*)<\/script>$/.exec(html(h('script', {}, JSON.stringify({ text }))))
  expect(JSON.parse(json)).toEqual({ text })
})

test.each(['javascript:alert(1)', ' JavaScript:x', 'data:text/html,x', '//elsewhere.example', '/\\elsewhere.example'])(
  'a link to %s leads nowhere',
  (href) => {
    expect(html(h('a', { href }, 'here'))).toBe('<a>here</a>')
    expect(markdown(h('a', { href }, 'here'))).toBe('here\n')
  },
)

test('links follow a site that is served under a path', () => {
  expect(html(h('form', { action: '/datasets' }), '/open')).toBe('<form action="/open/datasets"></form>')
})

test('a twin links to twins, and to what programs read as it is', () => {
  const links = ['/', '/japan/tokyo?page=2', '/llms.txt', '/api/v1/tags', 'https://a.example/b(c)']
  expect(markdown(links.map((href) => h('p', {}, h('a', { href }, 'x')))).match(/(?<=\().*(?=\))/g)).toEqual([
    'https://city.example/index.md',
    'https://city.example/japan/tokyo.md?page=2',
    'https://city.example/llms.txt',
    'https://city.example/api/v1/tags',
    'https://a.example/b%28c%29',
  ])
})
