import { expect, test } from 'vitest'
import { languageOf } from '../../src/text/language.ts'

test.each([
  ['ja', ['町丁別の人口', '公衆便所一覧', 'AED設置箇所', '令和6年度予算']],
  ['ko', ['서울시 인구', '공공 화장실 목록']],
  [null, ['人口統計', '予算']],
  [null, ['Population', 'Bevölkerung']],
  [null, ['町丁別の人口', 'Population by town', '서울시 인구']],
  [null, []],
])('the language is %s for the titles %j', (language, titles) => {
  expect(languageOf(titles)).toBe(language)
})
