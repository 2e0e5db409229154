import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { attribute, child, xmlElements, xmlTree } from '../../src/formats/xml.ts'
import { collect } from './fixtures/scratch.ts'

async function* chunks(data, size = 64) {
  const bytes = Buffer.from(data)
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
}

test('elements are found whatever their prefix, and wherever the chunks are cut', async () => {
  const xml = '<r><x:b x:id="1"><c>東京&amp;&#x20BB7;<![CDATA[<都>]]></c></x:b><skip/><b id="2"><c/></b></r>'
  const found = await collect(xmlElements(chunks(xml, 1), 'a.xml', (name) => name === 'b'))
  expect(found.map((element) => [attribute(element, 'id'), child(element, 'c').text])).toEqual([
    ['1', '東京&𠮷<都>'],
    ['2', ''],
  ])
})

test.each(['Shift_JIS', 'UTF-16', 'UTF-8'])('XML in %s is decoded as it declares', async (encoding) => {
  const bytes = iconv.encode(`<?xml version="1.0" encoding="${encoding}"?><a>千代田区</a>`, encoding, { addBOM: true })
  expect((await xmlTree(chunks(bytes), 'a.xml')).text).toBe('千代田区')
})

test.each([
  ['is cut short', '<a><b>', /a\.xml is not well-formed XML at 1:6/],
  ['defines entities', '<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>', /undefined entity/],
  ['nests without end', '<a>'.repeat(600), /nests more than 500/],
  ['is in another encoding', iconv.encode('<a>千代田区</a>', 'cp932'), /not in the encoding that it declares/],
])('XML that %s is refused', async (_, xml, message) => {
  await expect(xmlTree(chunks(xml), 'a.xml')).rejects.toThrow(message)
})
