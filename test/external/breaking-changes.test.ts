import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { undeclaredChanges } from '../../scripts/release/breaking-changes.ts'

const repository = mkdtempSync(join(tmpdir(), 'daicho-test-'))
afterAll(() => rmSync(repository, { recursive: true }))

const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@t', ...args], { cwd: repository })
const changelog = (unreleased) =>
  writeFileSync(join(repository, 'CHANGELOG.md'), `## Unreleased\n\n${unreleased}\n\n## 1.0.0\n\nAdds \`list_tags\`.\n`)
function edit(file, change) {
  const json = JSON.parse(readFileSync(join(repository, 'generated', file), 'utf8'))
  change(json)
  writeFileSync(join(repository, 'generated', file), JSON.stringify(json))
}
const subjects = () => [...new Set(undeclaredChanges(repository).map(({ subject }) => subject))].sort()

test('an addition passes, and a breaking change fails until the changelog names it', () => {
  cpSync('generated', join(repository, 'generated'), { recursive: true })
  changelog('')
  git('init', '-q')
  git('add', '.')
  git('commit', '-qm', 'Release')

  edit('openapi.json', ({ paths }) => {
    paths['/api/v1/tags'].get.parameters.push({ name: 'colour', in: 'query', schema: { type: 'string' } })
  })
  expect(subjects()).toEqual([])

  edit('openapi.json', ({ paths }) => delete paths['/api/v1/licenses'])
  edit('tool-definitions.json', (tools) => {
    delete tools.list_tags
    tools.search_datasets.inputSchema.required = ['organization']
  })
  git('commit', '-qam', 'Break')
  expect(subjects()).toEqual(['/api/v1/licenses', 'list_tags', 'search_datasets'])

  changelog('- `/api/v1/licenses` and `list_tags` are gone.')
  expect(subjects()).toEqual(['search_datasets'])
})
