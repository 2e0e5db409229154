import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { utils, write as writeWorkbook } from '@e965/xlsx'
import iconv from 'iconv-lite'
import { afterAll, expect, test } from 'vitest'
import { zip } from '../formats/fixtures/office.ts'
import { commandsIn, docs, examplesIn } from '../support/manual.ts'

// The manual's examples, run as they are printed against the demo, in a folder that has the files which they name.

/** These need another machine or program, or never end. test/manual.test.ts checks their flags. */
const NOT_RUN =
  /example\.org|\.internal|S3_|\/backups\/latest|daicho (serve|worker)|^(npm|claude) |^export DAICHO_TOKEN/

const folder = mkdtempSync(join(tmpdir(), 'daicho-test-'))
const env = { ...process.env, DAICHO_DATA: join(folder, 'site') }
const demo = spawn(process.execPath, ['--import', 'tsx', 'scripts/demo.ts', '--port', '0', '--data', env.DAICHO_DATA], {
  stdio: ['ignore', 'pipe', 'ignore'],
})
afterAll(async () => {
  await (demo.kill() && once(demo, 'exit'))
  rmSync(folder, { recursive: true })
})
const [listening] = await once(createInterface({ input: demo.stdout }), 'line')
const host = listening.split('//')[1]

function put(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true })
  writeFileSync(join(folder, name), content)
}
const workbook = (sheet, ...rows) => writeWorkbook(utils.book_new(utils.aoa_to_sheet(rows), sheet), { type: 'buffer' })

put('population.xlsx', workbook('人口', ['name', 'year', '人口（人）'], ['東区', 2005, 120], ['西区', 2015, 340]))
put('census.xlsx', workbook('第2表', ['東区', 1], ['西区', 2]))
put(
  'prices.csv',
  iconv.encode('価格調査\n\n店舗,日付,価格\n,,円\n001,2026-04-01,120\n002,2026-04-01,135\n', 'shift_jis'),
)
for (const name of ['budgets/2026.csv', '2026-05/sales.csv', 'staff/list.csv', 'stops.csv'])
  put(name, `name,count\n${name},1\n`)
put('plateau-2025.zip', zip({ 'udx/bldg/mihon_bldg.gml': readFileSync('examples/district/mihon-plateau.gml', 'utf8') }))
cpSync('examples', join(folder, 'examples'), { recursive: true })
cpSync('examples/district', join(folder, 'downloads'), { recursive: true })
mkdirSync(join(folder, 'node_modules'))
symlinkSync(resolve('.'), join(folder, 'node_modules/daicho'))

const PRELUDE = `set -e
  daicho() { node node_modules/daicho/dist/src/cli/main.js "$@"; }
  npx() { "$@"; }
  curl() { command curl -sS --fail-with-body "$@" | tee reply.json; return "\${PIPESTATUS[0]}"; }`

const run = (program, args) =>
  promisify(execFile)(program, args, { cwd: folder, env }).then(
    ({ stdout }) => stdout.trim(),
    ({ stdout, stderr }) => Promise.reject(new Error(stderr + stdout)),
  )
const shell = (...lines) => run('bash', ['-c', [PRELUDE, ...lines].join('\n')])

env.ID = JSON.parse(await shell('daicho import population.xlsx --json')).resourceId
await shell(
  'daicho import staff --dataset staff',
  'echo more,2 >> staff/list.csv',
  'daicho import staff --dataset staff',
)
env.DAICHO_TOKEN = await shell('daicho token create --user writer --organization city --role editor')

/** What stands in the manual for something of the reader's own. */
const FILLED_IN = [
  [/(localhost|127\.0\.0\.1):3000/g, host],
  [/\/backups\//g, 'backups/'],
  [/JOB_ID/g, `$(node -p 'require("./reply.json").id')`],
  [/TOKEN_ID/g, "$(daicho token list | grep 'bus feed' | grep -oE '[0-9a-f-]{36}')"],
  [/plateau-2023/g, 'mihon-plateau'],
  [/-01000(412|398)/g, (_, end) => `-0100000${end[2]}`],
]
const filledIn = (text) => FILLED_IN.reduce((filled, [pattern, value]) => filled.replace(pattern, value), text)

const pages = ['README.md', ...docs]
  .map((page) => ({ page, lines: commandsIn(page).filter((line) => !NOT_RUN.test(line)) }))
  .filter(({ lines }) => lines.length > 0)

test.each(pages)('the commands in $page succeed', async ({ lines }) => {
  await expect(shell('set -x', ...lines.map(filledIn))).resolves.toBeTypeOf('string')
})

test("the client's examples read the demo, and publish a file", async () => {
  const [reading, publishing] = examplesIn('docs/client.md', 'ts').map(filledIn)
  const runExample = (code) => run(process.execPath, ['--input-type=module', '-e', code])
  expect(await runExample(reading)).toMatch(/'rain', \d+.*Seattle.*No dataset/s)
  await runExample(publishing.replace('Bus stops', 'Tram stops'))
  expect(await (await fetch(`http://${host}/api/v1/datasets/tram-stops`)).json()).toMatchObject({
    resources: [{ queryable: true }],
  })
})
