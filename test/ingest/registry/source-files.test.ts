import { symlink } from 'node:fs/promises'
import { expect, onTestFinished, test } from 'vitest'
import { findSourceFiles } from '../../../src/ingest/registry/source-files.ts'
import { testSite } from '../../support/site.ts'

test("a folder's sources leave out what systems, Office and a site keep in it", async () => {
  const t = await testSite()
  onTestFinished(t.close)
  const clutter = ['.DS_Store', 'Thumbs.db', 'desktop.ini', '~$list.xlsx', '__MACOSX/list.xlsx', 'README.txt']
  const site = ['daicho-data/daicho.sqlite', 'daicho-data/files/0123']
  await t.write(Object.fromEntries(['list.xlsx', ...clutter, ...site].map((name) => [`downloads/${name}`, 'x'])))
  await symlink(t.path('downloads/list.xlsx'), t.path('downloads/linked.xlsx'))
  const found = await findSourceFiles([t.path('downloads')])
  expect(found.map(({ path }) => path)).toEqual([t.path('downloads/linked.xlsx'), t.path('downloads/list.xlsx')])
})
