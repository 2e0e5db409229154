// The last part of `npm run build`. Node takes longer to find and open the command's thousand modules than to run them,
// so they are joined into a few. Child processes still load the separate modules beside them.
import { chmod, readFile, writeFile } from 'node:fs/promises'
import { dirname, join, relative, sep } from 'node:path'
import { build, type Plugin } from 'esbuild'
import { licencesOf } from '../src/surfaces/pages/assets/bundle.ts'

const ROOT = dirname(import.meta.dirname)
const FOLDER = join(ROOT, 'dist/src/cli')
/** The libraries that a server starts with and that read no files of their own. The rest are loaded from node_modules. */
const JOINED =
  `kysely zod hono @hono @asteasolutions @modelcontextprotocol @maplibre @mapbox pbf flatbush flatqueue kdbush
  p-queue p-timeout eventemitter3 mime lru-cache wanakana porter2 fastest-levenshtein range-parser`.split(/\s+/)

const ownCode: Plugin = {
  name: 'own-code',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^.]/ }, ({ path }) =>
      JOINED.includes(path.split('/')[0] ?? '') ? undefined : { external: true },
    )
    // Zod would bring its messages in fifty languages, which is a tenth of all that there is to compile.
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "export { default as en } from './en.js'" }))
    // A module finds its neighbours on disk from where it was built.
    onLoad({ filter: /\.js$/ }, async ({ path }) => {
      if (!path.startsWith(dirname(FOLDER))) return undefined
      const url = `new URL(${JSON.stringify(relative(FOLDER, path).replaceAll(sep, '/'))}, import.meta.url).href`
      return { contents: (await readFile(path, 'utf8')).replaceAll('import.meta.url', url) }
    })
  },
}

const { metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: ['./dist/src/cli/main.js'],
  outdir: FOLDER,
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  minifyWhitespace: true,
  lineLimit: 120,
  format: 'esm',
  platform: 'node',
  plugins: [ownCode],
  metafile: true,
})
await writeFile(join(FOLDER, 'licences.txt'), await licencesOf(Object.keys(metafile.inputs), ROOT))
await chmod(join(FOLDER, 'main.js'), 0o755)
