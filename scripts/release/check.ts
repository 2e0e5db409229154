import { undeclaredChanges } from './breaking-changes.ts'

const changes = undeclaredChanges(process.cwd())
for (const { subject, message } of changes) console.error(`${subject}: ${message}`)
if (changes.length > 0) {
  console.error('Undo these breaking changes, or name each `path` or `tool` in CHANGELOG.md with its upgrade step.')
  process.exitCode = 1
}
