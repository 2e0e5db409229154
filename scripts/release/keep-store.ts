// Writes a small site with the built command, and keeps it in test/released for every later release to open.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import Sqlite from 'better-sqlite3'
import { zipSync } from 'fflate'
import manifest from '../../package.json' with { type: 'json' }

const folder = mkdtempSync(join(tmpdir(), 'daicho-'))
const write = (name: string, text: string): void => writeFileSync(join(folder, name), text)
const daicho = (line: string, input = ''): unknown =>
  execFileSync(process.execPath, [resolve('dist/src/cli/main.js'), ...line.split(' ')], { cwd: folder, input })

write('rain.csv', 'station,mm\n007,140.5\n')
daicho('import rain.csv --organization city --tag weather --type station=VARCHAR')
write('rain.csv', 'station,mm\n007,140.5\n012,168.25\n')
daicho('import rain.csv')
write('gauges.md', '# Gauges\n\n雨量計は屋上にあります。\n')
daicho('import gauges.md --organization city --private')
write('mistake.csv', 'a,b\n1,2\n')
daicho('import mistake.csv')
daicho('withdraw mistake')
const resources = [{ id: 'map', name: 'Map', url: 'https://example.org/map.pdf' }]
write('portal.json', JSON.stringify({ id: 'parks', name: 'parks', title: 'Parks', version: '2', resources }))
daicho('harvest portal.json')
daicho('user add clerk --organization city --role member --password-stdin', 'an example password')
cpSync('examples/district', join(folder, 'district'), { recursive: true })
daicho('registry import district')
daicho('registry merge DNK-JP-13-01000002 DNK-JP-13-01000001')

const data = join(folder, 'daicho-data')
// A site remembers where its files were imported from, which is no business of the repository's.
const sqlite = new Sqlite(join(data, 'daicho.sqlite'))
const textColumns = `select t.name, c.name from pragma_table_list t, pragma_table_info(t.name) c
  where t.type = 'table' and t.name not like 'sqlite%' and c.type = 'TEXT'`
for (const [table, column] of sqlite.prepare<[], string[]>(textColumns).raw().all())
  sqlite.prepare(`update "${table}" set "${column}" = replace("${column}", ?, '/example')`).run(realpathSync(folder))
sqlite.exec('vacuum').close()

const files = readdirSync(data, { recursive: true, encoding: 'utf8' }).filter((file) =>
  statSync(join(data, file)).isFile(),
)
const entries = Object.fromEntries(files.map((file) => [file, readFileSync(join(data, file))]))
writeFileSync(`test/released/${manifest.version}.zip`, zipSync(entries, { level: 9 }), { flag: 'wx' })
rmSync(folder, { recursive: true })
