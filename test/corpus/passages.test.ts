import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { importFiles } from '../../src/ingest/import/import-files.ts'
import { testSite } from '../support/site.ts'
import { corpusPath } from './corpus.ts'

const t = await testSite()
afterAll(t.close)
const client = t.client()
const outcomes = await importFiles(t.site, { paths: [corpusPath('documents')] })

function questionsIn(name) {
  const [header, ...rows] = readFileSync(new URL(name, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]])))
}

test('every document is imported, and the locked ones say so', () => {
  expect(outcomes.filter(({ status }) => status !== 'added')).toEqual([])
  const locked = outcomes.filter(({ message }) => /locked with a password/.test(message))
  expect(locked.map(({ path }) => basename(path)).sort()).toEqual(
    ['doc', 'docx', 'pdf'].map((format) => `password-to-open.${format}`),
  )
})

test.each(['question', 'keywords'])(
  'the right page is in the top five for 90%% of the questions, by %s',
  async (form) => {
    const questions = questionsIn('passage-questions.tsv')
    const missed = []
    for (const { path, page, [form]: q } of questions) {
      const { items } = await client.searchPassages({ q })
      const isRight = ({ source, position }) => source.resourceName === basename(path) && position === Number(page)
      if (!items.some(isRight)) missed.push(q)
    }
    console.log(`${form}: ${questions.length - missed.length} of ${questions.length}`)
    expect(questions.length).toBeGreaterThanOrEqual(60)
    expect(missed.length, missed.join('\n')).toBeLessThanOrEqual(questions.length * 0.1)
  },
)
