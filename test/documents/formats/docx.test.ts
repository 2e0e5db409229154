import { expect, test } from 'vitest'
import { docxParts, wordParagraph as paragraph, wordRun as run, zip } from '../../formats/fixtures/office.ts'
import { extracting, textOf } from './fixtures/extracting.ts'

const extract = extracting('docx')
const read = (body, others) => extract(zip(docxParts(body, others)))

test('headings come from outline levels, through styles in any language', async () => {
  const styles =
    '<w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>' +
    '<w:style w:styleId="節"><w:basedOn w:val="項"/><w:pPr><w:outlineLvl w:val="1"/></w:pPr></w:style>' +
    '<w:style w:styleId="項"><w:basedOn w:val="節"/></w:style>' +
    '<w:style w:styleId="目次"><w:basedOn w:val="1"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr></w:style>'
  const styled = (text, id) => paragraph(text, `<w:pStyle w:val="${id}"/>`)
  const body = [styled('目次', '目次'), styled('総則', '1'), styled(' ', '1'), styled('目的', '項'), paragraph('本文')]
  const document = await read(body.join('') + paragraph('附則', '<w:outlineLvl w:val="0"/>'), { styles })
  expect(document).toMatchObject({ unit: null, count: null })
  expect(document.blocks).toEqual([
    { position: null, headings: [], text: '目次' },
    { position: null, headings: ['総則'], text: '総則' },
    { position: null, headings: ['総則', '目的'], text: '目的\n本文' },
    { position: null, headings: ['附則'], text: '附則' },
  ])
})

test('a table is a line a row, with its columns kept', async () => {
  const cell = (content, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${content}</w:tc>`
  const rows = [
    cell(paragraph('区分'), '<w:gridSpan w:val="2"/>') + cell(paragraph('人数')),
    cell('<w:p/>') +
      `<w:sdt><w:sdtContent>${cell(paragraph('男') + paragraph('女'))}</w:sdtContent></w:sdt>` +
      cell(paragraph('12')),
    `<w:trPr><w:del/></w:trPr>${cell(paragraph('削除'))}`,
  ]
  expect(textOf(await read(`<w:tbl><w:tr>${rows.join('</w:tr><w:tr>')}</w:tr></w:tbl>`))).toBe(
    '区分\t\t人数\n\t男 女\t12',
  )
})

const field = (instruction, result = '') =>
  `<w:r><w:fldChar w:fldCharType="begin"/><w:instrText>${instruction}</w:instrText></w:r>${result}<w:r><w:fldChar w:fldCharType="end"/></w:r>`
const box = `<w:txbxContent>${paragraph('枠')}</w:txbxContent>`

test.each([
  [
    'ruby',
    `<w:r><w:ruby><w:rt>${run('とうきょう')}</w:rt><w:rubyBase>${run('東京')}</w:rubyBase></w:ruby></w:r>`,
    '前東京後',
  ],
  ['ruby in a field', field('EQ \\* jc2 \\o\\ad(\\s\\up 9(とうきょう),東京)'), '前東京後'],
  ['a link', field('HYPERLINK "x"', `<w:r><w:fldChar w:fldCharType="separate"/></w:r>${run('こちら')}`), '前こちら後'],
  ['tracked changes', `<w:moveFrom>${run('旧')}</w:moveFrom><w:ins>${run('新')}</w:ins>`, '前新後'],
  ['hidden text', '<w:r><w:rPr><w:vanish/></w:rPr><w:t>秘</w:t></w:r>', '前後'],
  ['tabs and breaks', '<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:tab/><w:br/></w:r>', '前\t\n後'],
  [
    'a text box',
    `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
    '前後\n枠',
  ],
])('a paragraph with %s reads as it is shown', async (_, content, text) => {
  expect(textOf(await read(`<w:p>${run('前')}${content}${run('後')}</w:p>`))).toBe(text)
})

test('a footnote follows its paragraph, and running text comes once, at the end', async () => {
  const body = `<w:p>${run('本文')}<w:r><w:footnoteReference w:id="7"/></w:r></w:p>${paragraph('続き')}`
  const footnotes = `<w:footnote w:id="7">${paragraph('出典')}</w:footnote>`
  const document = await read(body, {
    footnotes,
    header: paragraph('資料１'),
    footer: paragraph('資料１') + paragraph('- 1 -'),
  })
  expect(textOf(document)).toBe('本文\n[1] 出典\n続き\n資料１')
})

test('automatic numbers are in the text, and not in the titles', async () => {
  const level = (depth, format, text) =>
    `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`
  const numbering =
    `<w:abstractNum w:abstractNumId="0">${level(0, 'japaneseCounting', '第%1条')}${level(1, 'aiueoFullWidth', '(%2)')}</w:abstractNum>` +
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>' +
    '<w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="19"/></w:lvlOverride></w:num>'
  const item = ([list, depth]) =>
    paragraph(
      '文',
      `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr><w:outlineLvl w:val="${depth}"/>`,
    )
  const document = await read(
    [
      [1, 0],
      [1, 1],
      [1, 1],
      [1, 0],
      [1, 1],
      [2, 0],
      [2, 0],
    ]
      .map(item)
      .join(''),
    { numbering },
  )
  expect(textOf(document).split(/ 文\n?/)).toEqual([
    '第一条',
    '(ア)',
    '(イ)',
    '第二条',
    '(ア)',
    '第十九条',
    '第二十条',
    '',
  ])
  expect(document.headings[0].title).toBe('文')
})
