import { expect, test } from 'vitest'
import { parseDate } from '../../src/text/dates.ts'

test.each([
  ['S49.9.24', '1974-09-24'],
  ['令和元年５月１日', '2019-05-01'],
  ['㍻31年4月30日（火）', '2019-04-30'],
  ['明治6年1月1日', '1873-01-01'],
  ['2020년 3월 16일', '2020-03-16'],
  ['31.01.2024', '2024-01-31'],
  ['Feb 29, 2000', '2000-02-29'],
  ['5-Sept-2021', '2021-09-05'],
])('%s is %s', (text, date) => {
  expect(parseDate(text)?.date).toBe(date)
})

test.each([
  ['2024/4/1 9:05', '09:05:00'],
  ['2024年4月1日9時5分', '09:05:00'],
  ['2024-04-01T12:00:01.250Z', '12:00:01.250'],
  ['4/1/2024 12:30 AM', '00:30:00'],
])('%s is at %s', (text, time) => {
  expect(parseDate(text)?.time).toBe(time)
})

test.each([
  '12-1-3',
  '1234-5-6',
  'R1-2-3',
  '1900-02-29',
  '明治5年12月2日',
  '2024-04-01 25:00',
  '1 Foo 2020',
  '2024-04',
])('%s is no date', (text) => {
  expect(parseDate(text)).toBeUndefined()
})
