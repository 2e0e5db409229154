import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { extracting } from './fixtures/extracting.ts'

const extract = extracting('md')

test('Markdown is cut at its headings, and not at what only looks like one', async () => {
  const front = '---\ntitle: 案内\n---\n<div>'
  const first = '# **利用**案内 <a id="top"></a>\n```sh\n# comment\n```\n> # 引用'
  const second = '[申請](apply.md)の `form`\n---\n本文'
  const { blocks } = await extract(`${front}\n${first}\n\n${second}\n`)
  expect(blocks).toEqual([
    { position: null, headings: [], text: front },
    { position: null, headings: ['利用案内'], text: first },
    { position: null, headings: ['利用案内', '申請の form'], text: second },
  ])
})

const source = '# 利用案内\n\n窓口の受付は、平日の午前九時から午後五時までです。'

test.each([
  ['a byte order mark', `\ufeff${source}`],
  ['Windows line ends', source.replaceAll('\n', '\r\n')],
  ['Shift_JIS', iconv.encode(source, 'cp932')],
  ['UTF-16', iconv.encode(source, 'utf16')],
])('a file with %s reads the same', async (_, bytes) => {
  expect((await extract(bytes)).blocks).toEqual([{ position: null, headings: ['利用案内'], text: source }])
  expect((await extract(bytes, 'txt')).blocks).toEqual([{ position: null, headings: [], text: source }])
})
