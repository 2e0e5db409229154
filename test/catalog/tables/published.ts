import * as XLSX from '@e965/xlsx'
import { afterAll } from 'vitest'
import { testSite } from '../../support/site.ts'

export const TOWNS = `市区町村コード,市区町村名,人口（人）,調査日
13101,千代田区,"66,680",2020/10/1
13102,中央区,"169,179",2020/10/1
13113,渋谷区,"243,883",2020/10/2
13421,小笠原村,-,
`

export function workbook(sheets) {
  const book = XLSX.utils.book_new()
  for (const [name, rows] of Object.entries(sheets)) {
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name)
  }
  return XLSX.write(book, { type: 'buffer', bookType: 'xlsx' })
}

/** A site for one test file. `publish` imports files, given as name → content, and returns their IDs in order. */
export async function tableSite() {
  const site = await testSite()
  afterAll(() => site.close())
  async function publish(files, request = {}) {
    await site.write(files)
    const results = await site.import(Object.keys(files), request)
    return Object.keys(files).map((name) => results.find(({ path }) => path.endsWith(name)).resourceId)
  }
  return { ...site, publish }
}
