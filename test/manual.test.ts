import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { serverSettings } from '../src/app/settings.ts'
import { flagOf } from '../src/cli/command.ts'

const docs = readdirSync('docs')
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`)
const read = (file) => readFileSync(file, 'utf8')
const prose = (file) => read(file).replace(/^```[\s\S]*?^```/gm, '')

const anchorsOf = (file) =>
  [...prose(file).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

test('the README lists every page', () => {
  expect(docs.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([])
})

test.each(['README.md', ...docs])('every link in %s leads somewhere', (page) => {
  const links = [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

test('the manual names every setting', () => {
  const manual = docs.map(read).join('\n')
  const flags = Object.keys(serverSettings.shape).map(flagOf)
  expect(flags.filter((flag) => !manual.includes(`\`${flag}`))).toEqual([])
})
