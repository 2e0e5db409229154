import { readdir, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { madeDocuments } from './extraction/documents.ts'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { median } from './harness/latency.ts'
import { run } from './harness/programs.ts'

const PEER = 'officeparser'
const PEER_VERSION = '7.8.0'
const RUNS = 3
const WORKER = fileURLToPath(new URL('extraction/worker.mjs', import.meta.url))
const OURS = new URL('../../dist/src/documents/extract.js', import.meta.url).href

interface Timing {
  /** Loading the library, and reading each file once. */
  firstMs: number
  /** Reading them all again in the same process. */
  againMs: number
  characters: number
}

/** The CPU time to turn files into text: made ones, and the corpus's real ones where it is present. */
export const benchmark: Benchmark = async (bench) => {
  const peer = await installPeer(bench.scratch)
  for (const [format, make] of Object.entries(madeDocuments)) {
    const path = join(bench.scratch, `made.${format}`)
    await writeFile(path, make(bench.scale))
    await compare(bench, `${format.toUpperCase()}, one long made file`, [path], peer)
    const real = await realFiles(format)
    if (real.length > 0) await compare(bench, `${format.toUpperCase()}, ${real.length} real files`, real, peer)
  }
}

/** One of its dependencies asks for Node 22, so it cannot be among the project's own. It runs on Node 20. */
async function installPeer(scratch: string): Promise<string> {
  const options = ['--prefix', scratch, '--ignore-scripts', '--no-engine-strict', '--loglevel', 'error']
  await run(['npm', 'install', `${PEER}@${PEER_VERSION}`, ...options])
  return pathToFileURL(createRequire(join(scratch, 'package.json')).resolve(PEER)).href
}

async function realFiles(format: string): Promise<string[]> {
  const folder = resolve(process.env.DAICHO_CORPUS ?? '../shared/corpus', 'documents', format)
  const names = await readdir(folder).catch(() => [])
  // Neither side can open a locked file.
  return names.filter((name) => !name.includes('password')).map((name) => join(folder, name))
}

async function compare({ report }: Bench, name: string, paths: string[], peerEntry: string): Promise<void> {
  const ours: Timing[] = []
  const peer: Timing[] = []
  for (let round = 0; round < RUNS; round++) {
    ours.push(await time('daicho', OURS, paths))
    peer.push(await time(PEER, peerEntry, paths))
  }
  const row = (label: string, unit: string, figure: keyof Timing, atMost?: number): void =>
    report({
      name: `${name}: ${label}`,
      unit,
      ours: median(ours.map((timing) => timing[figure])),
      peer: { name: PEER, value: median(peer.map((timing) => timing[figure])) },
      atMost,
    })
  row('new process', 'CPU ms', 'firstMs', 0.5)
  row('warm process', 'CPU ms', 'againMs', 0.5)
  row('text found', 'characters', 'characters')
}

async function time(engine: string, entry: string, paths: string[]): Promise<Timing> {
  const { stdout } = await run([process.execPath, WORKER, engine, entry, ...paths])
  return JSON.parse(stdout.trimEnd().split('\n').at(-1) ?? '')
}
