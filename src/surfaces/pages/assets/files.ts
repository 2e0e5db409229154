import { existsSync, readFileSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Hono } from 'hono'
import type { Env } from '../../../http/env.ts'
import { compress, takesGzip } from '../compression.ts'

/** `npm run build` fills this folder in dist. Run from source, the server bundles when first asked. */
const BUILT = fileURLToPath(new URL('built', import.meta.url))
const isBuilt = existsSync(BUILT)
const version = isBuilt ? readFileSync(join(BUILT, 'version'), 'utf8') : Date.now().toString(36)

const TYPES: Record<string, string> = {
  js: 'text/javascript',
  css: 'text/css',
  svg: 'image/svg+xml',
  txt: 'text/plain',
}
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#1f4e8c"/><path d="M9 10h14M9 16h14M9 22h8" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/></svg>`

/** The path changes with the content, so a browser never asks twice. */
export const assetPath = (name: string): string => `/assets/${version}/${name}`

async function load(): Promise<Map<string, Uint8Array>> {
  if (!isBuilt) return (await import('./bundle.ts')).bundle()
  const names = await readdir(BUILT)
  return new Map(await Promise.all(names.map(async (name) => [name, await readFile(join(BUILT, name))] as const)))
}

export function assetRoutes(): Hono<Env> {
  let files: Promise<Map<string, Uint8Array>> | undefined
  const compressed = new Map<string, Uint8Array>()
  return new Hono<Env>().get('/assets/:version/:name', async (c) => {
    const { name, version: asked } = c.req.param()
    files ??= load()
    const plain = name === 'icon.svg' ? Buffer.from(ICON) : (await files).get(name)
    const type = TYPES[name.split('.').at(-1) ?? '']
    if (!plain || !type) return c.notFound()
    if (!compressed.has(name)) compressed.set(name, await compress(plain))
    const isPacked = takesGzip(c)
    if (isPacked) c.header('Content-Encoding', 'gzip')
    return c.body((isPacked ? compressed.get(name) : plain) as Uint8Array<ArrayBuffer>, 200, {
      'Content-Type': `${type}; charset=utf-8`,
      // A page from before or after an upgrade gets today's file, which must not be kept under its version.
      'Cache-Control': asked === version ? 'public, max-age=31536000, immutable' : 'no-store',
    })
  })
}
