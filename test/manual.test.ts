import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { serveSettings } from '../src/app/process-settings.ts'
import { flagOf } from '../src/cli/command.ts'
import { program } from '../src/cli/program.ts'
import { commandsIn, docs, read } from './support/manual.ts'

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
  const flags = Object.keys(serveSettings.shape).map(flagOf)
  expect(flags.filter((flag) => !manual.includes(`\`${flag}`))).toEqual([])
})

test('every command in the manual has only flags and arguments that exist', () => {
  const disarm = (command) => {
    command.exitOverride().configureOutput({ writeErr() {} })
    if (command.commands.length === 0) command.action(() => {})
    command.commands.forEach(disarm)
  }
  disarm(program)
  const lines = ['README.md', ...docs]
    .flatMap(commandsIn)
    .flatMap((line) => /^(?:\S+=\S+ |npx )?daicho ([^#]+)/.exec(line)?.[1] ?? [])
  expect(lines.length).toBeGreaterThan(20)
  for (const line of lines)
    expect(() => program.parse(line.match(/"[^"]*"|\S+/g), { from: 'user' }), line).not.toThrow()
})
