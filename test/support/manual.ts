import { readdirSync, readFileSync } from 'node:fs'

export const docs = readdirSync('docs')
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`)

export const read = (file) => readFileSync(file, 'utf8')

/** A page's examples in a language. */
export const examplesIn = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code)

/** A page's shell commands, one a line. */
export const commandsIn = (page) =>
  examplesIn(page, 'sh').flatMap((code) => code.replaceAll('\\\n', '').split('\n').filter(Boolean))
