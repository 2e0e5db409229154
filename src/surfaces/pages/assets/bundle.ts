import { readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { build } from 'esbuild'

const PAGES = dirname(import.meta.dirname)

/**
 * What browsers load, by file name. Anywhere under pages/, NAME.browser.ts becomes NAME.js and NAME.browser.css becomes
 * NAME.css. What several scripts share, or one imports lazily, becomes a chunk.
 */
export async function bundle(): Promise<Map<string, Uint8Array>> {
  const entries = (await readdir(PAGES, { recursive: true })).filter((file) => /\.browser\.(ts|css)$/.test(file))
  const { outputFiles } = await build({
    absWorkingDir: PAGES,
    entryPoints: [
      ...entries.map((file) => ({ in: `./${file}`, out: basename(file).replace(/\.browser\..*/, '') })),
      { in: 'maplibre-gl/dist/maplibre-gl-worker.mjs', out: 'map-worker' },
    ],
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'safari16.4', 'firefox121'],
    outdir: join(PAGES, 'built'),
    write: false,
  })
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]))
}
