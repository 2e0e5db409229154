import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { unzipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { NotFound } from '../../generated/problems.ts'
import { signIn } from '../../src/catalog/sign-in/sessions.ts'
import { checkSite } from '../../src/ingest/check/check-site.ts'
import { testSite } from '../support/site.ts'

const released = readdirSync(import.meta.dirname).filter((file) => file.endsWith('.zip'))

async function opened(archive) {
  const data = mkdtempSync(join(tmpdir(), 'daicho-test-'))
  for (const [file, bytes] of Object.entries(unzipSync(readFileSync(join(import.meta.dirname, archive))))) {
    mkdirSync(dirname(join(data, file)), { recursive: true })
    writeFileSync(join(data, file), bytes)
  }
  const t = await testSite({ data, database: undefined })
  onTestFinished(() => t.close().then(() => rmSync(data, { recursive: true })))
  return t
}

// What they hold is in scripts/release/keep-store.ts.
test.each(released)('the store in %s opens whole', async (archive) => {
  const t = await opened(archive)
  const [visitor, clerk] = [t.client(), t.client(await t.token({ user: 'clerk' }))]
  expect((await checkSite(t.site)).problems).toEqual([])

  const [{ id }] = (await visitor.getDataset({ nameOrId: 'rain' })).resources
  const rowsOf = async (version) =>
    (await visitor.queryResource({ id, version, sql: 'SELECT station, mm::DOUBLE FROM data ORDER BY 1' })).rows.flat()
  expect(await rowsOf(1)).toEqual(['007', 140.5])
  expect(await rowsOf(2)).toEqual(['007', 140.5, '012', 168.25])
  expect(await (await visitor.downloadResource({ id, version: 1 })).text()).toBe('station,mm\n007,140.5\n')
  expect((await visitor.searchDatasets({ q: 'weather' })).items).toMatchObject([{ name: 'rain' }])

  expect((await clerk.searchPassages({ q: '屋上' })).items[0].text).toContain('雨量計は屋上にあります。')
  for (const nameOrId of ['gauges', 'mistake']) await expect(visitor.getDataset({ nameOrId })).rejects.toThrow(NotFound)
  await signIn(t.site, { user: 'clerk', password: 'an example password', address: '127.0.0.1' })

  const { result } = await (await t.app.request('/api/3/action/package_show?id=parks')).json()
  expect(result).toMatchObject({ version: '2', resources: [{ url: 'https://example.org/map.pdf' }] })
  expect((await visitor.getAsset({ id: 'DNK-JP-13-01000002' })).id).toBe('DNK-JP-13-01000001')
  expect((await visitor.searchAssets({ q: '図書館' })).total).toBeGreaterThan(0)
})
