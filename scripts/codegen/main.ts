import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { generate } from './generate.ts'
import { SpecError } from './schema.ts'

const { check } = parseArgs({ options: { check: { type: 'boolean', default: false } } }).values

try {
  const changed = await generate(join(import.meta.dirname, '../..'), { check })
  for (const file of changed) console.log(`${check ? 'stale' : 'updated'}: ${file}`)
  if (check && changed.length > 0) {
    console.error('Run `npm run generate` and commit the result.')
    process.exitCode = 1
  }
} catch (error) {
  if (!(error instanceof SpecError)) throw error
  console.error(`spec/${error.message}`)
  process.exitCode = 1
}
