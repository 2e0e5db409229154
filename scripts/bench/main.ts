import { mkdtemp, readdir, rm } from 'node:fs/promises'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import type { Benchmark, Measurement } from './harness/benchmark.ts'

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 })

function row({ name, unit, ours, peer, atMost }: Measurement): string {
  const ratio = peer && ours / peer.value
  const verdict = atMost === undefined ? '' : `≤ ${figure(atMost)}: ${(ratio ?? ours) <= atMost ? 'met' : 'MISSED'}`
  const peerCell = peer ? `${figure(peer.value)} (${peer.name})` : ''
  return `| ${name} | ${unit} | ${figure(ours)} | ${peerCell} | ${ratio ? figure(ratio) : ''} | ${verdict} |`
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' } },
})
const everyName = (await readdir(import.meta.dirname)).filter((file) => file.endsWith('.ts') && file !== 'main.ts')

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}, scale ${values.scale}`)
for (const name of positionals.length > 0 ? positionals : everyName.map((file) => file.slice(0, -3))) {
  const { benchmark }: { benchmark: Benchmark } = await import(`./${name}.ts`)
  const scratch = await mkdtemp(join(tmpdir(), 'daicho-bench-'))
  console.log(`\n## ${name}\n\n| measurement | unit | Daicho | peer | ratio | target |\n|---|---|---|---|---|---|`)
  try {
    await benchmark({ scratch, scale: Number(values.scale), report: (measurement) => console.log(row(measurement)) })
  } catch (error) {
    console.error(`${name} did not finish:`, error)
    process.exitCode = 1
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}
