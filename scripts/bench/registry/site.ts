import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { DATABASE_FILE } from '../../../src/storage/layout.ts'
import { daicho, run } from '../harness/programs.ts'
import type { Usage } from '../harness/usage.ts'
import { writeCity } from './city.ts'

/** A site that holds the made-up city. */
export interface CitySite {
  /** The flags that name its stores. */
  flags: string[]
  database: string
  /** Of the whole of `registry import`: reading, joining, and publishing back to the catalog. */
  usage: Usage
}

/** Builds a site in a folder, lends it to `work`, and removes it. */
export async function withCity<T>(folder: string, buildings: number, work: (site: CitySite) => Promise<T>): Promise<T> {
  const data = join(folder, 'data')
  const flags = ['--data', data]
  try {
    const files = writeCity(join(folder, 'sources'), buildings)
    const { stdout, ...usage } = await run(daicho('registry', 'import', '--json', ...flags, ...files))
    await rm(join(folder, 'sources'), { recursive: true })
    return await work({ flags, database: join(data, DATABASE_FILE), usage })
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
