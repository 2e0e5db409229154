import { readdir, readFile } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { build } from 'esbuild'

const PAGES = dirname(import.meta.dirname)

/** The notices that must go with a copy of the bundled packages. */
export async function licencesOf(inputs: string[], workingFolder: string): Promise<string> {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []))
  let notices = ''
  for (const folder of [...folders].sort())
    for (const file of (await readdir(resolve(workingFolder, folder))).filter((name) => /^licen[cs]e/i.test(name)))
      notices += `== ${folder.split('node_modules/').at(-1)}\n\n${await readFile(resolve(workingFolder, folder, file), 'utf8')}\n`
  return notices
}

/**
 * What browsers load, by file name. Anywhere under pages/, NAME.browser.ts becomes NAME.js and NAME.browser.css becomes
 * NAME.css. What several scripts share, or one imports lazily, becomes a chunk.
 */
export async function bundle(): Promise<Map<string, Uint8Array>> {
  const entries = (await readdir(PAGES, { recursive: true })).filter((file) => /\.browser\.(ts|css)$/.test(file))
  const { outputFiles, metafile } = await build({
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
    metafile: true,
  })
  const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]))
  return files.set('licences.txt', Buffer.from(await licencesOf(Object.keys(metafile.inputs), PAGES)))
}
