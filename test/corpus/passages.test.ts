import { basename } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { importFiles } from '../../src/ingest/import/import-files.ts'
import { testSite } from '../support/site.ts'
import { corpusPath } from './corpus.ts'
import { labelledRows } from './labelled.ts'

const t = await testSite()
afterAll(t.close)
const client = t.client()
const outcomes = await importFiles(t.site, { paths: [corpusPath('documents')] })

test('every document is imported, and the locked ones say so', () => {
  expect(outcomes.filter(({ status }) => status !== 'added')).toEqual([])
  const locked = outcomes.filter(({ message }) => /locked with a password/.test(message))
  expect(locked.map(({ path }) => basename(path)).sort()).toEqual(
    ['doc', 'docx', 'pdf'].map((format) => `password-to-open.${format}`),
  )
})

test.each([
  ['passage-questions.tsv', 'question', 0.9],
  ['passage-questions.tsv', 'keywords', 0.9],
  ['passage-questions-held-out.tsv', 'question', 0.9],
  ['passage-questions-held-out.tsv', 'keywords', 0.9],
])('in %s, the right page is in the top five by %s, for a share of %f', async (file, form, share) => {
  const questions = labelledRows(file)
  const missed = []
  for (const { path, page, [form]: q } of questions) {
    const { items } = await client.searchPassages({ q })
    const isRight = ({ source, position }) => source.resourceName === basename(path) && position === Number(page)
    if (!items.some(isRight)) missed.push(q)
  }
  const right = questions.length - missed.length
  console.log(`${file}, by ${form}: ${right} of ${questions.length}`)
  expect(right / questions.length, file.includes('held-out') ? undefined : missed.join('\n')).toBeGreaterThanOrEqual(
    share,
  )
})
