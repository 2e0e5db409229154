// Part of `npm run build`: bundles the pages' scripts and styles into dist, so that an installed package needs no bundler.
import { createHash } from 'node:crypto'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { bundle } from '../src/surfaces/pages/assets/bundle.ts'

const folder = join(import.meta.dirname, '../dist/src/surfaces/pages/assets/built')
await rm(folder, { recursive: true, force: true })
await mkdir(folder, { recursive: true })
const version = createHash('sha256')
for (const [name, bytes] of await bundle()) {
  await writeFile(join(folder, name), bytes)
  version.update(name).update(bytes)
}
await writeFile(join(folder, 'version'), version.digest('hex').slice(0, 12))
