// Runs in a process of its own, as plain JavaScript so that no loader's work is counted for either side.
import { extname } from 'node:path'

const [engine, entry, ...paths] = process.argv.slice(2)

function cpuMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

const start = cpuMs()
const library = await import(entry)

async function textOf(path) {
  if (engine === 'officeparser') return (await library.parseOffice(path)).toText()
  const { blocks } = await library.extractDocument({ path, format: extname(path).slice(1) })
  return blocks.map((block) => block.text).join('\n')
}

async function readAll() {
  let characters = 0
  for (const path of paths) characters += (await textOf(path)).replace(/\s/g, '').length
  return characters
}

const characters = await readAll()
const firstMs = cpuMs() - start
await readAll()
const againMs = cpuMs() - start - firstMs
console.log(`\n${JSON.stringify({ firstMs, againMs, characters })}`)
