import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { Hono } from 'hono'
import spec from '../../../generated/openapi.json' with { type: 'json' }
import type { Env } from '../../http/env.ts'

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Daicho API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/swagger-ui.css">
<main id="reference"></main>
<script src="docs/swagger-ui-bundle.js"></script>
<script src="docs/start.js"></script>
</html>`
const START = `document.documentElement.classList.toggle('dark-mode', matchMedia('(prefers-color-scheme: dark)').matches)
SwaggerUIBundle({ url: 'openapi.json', dom_id: '#reference', validatorUrl: null })`
const POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
const ASSETS = { 'swagger-ui.css': 'text/css', 'swagger-ui-bundle.js': 'text/javascript' }

/** The contract, and a page for reading and trying it that loads nothing from elsewhere. */
export function referencePage(): Hono<Env> {
  const app = new Hono<Env>()
  app.get('/openapi.json', (c) => c.json({ ...spec, servers: [{ url: c.var.context.baseUrl }] } as object))
  app.get('/docs', (c) => c.html(PAGE, 200, { 'Content-Security-Policy': POLICY }))
  app.get('/docs/start.js', (c) => c.body(START, 200, { 'Content-Type': 'text/javascript' }))
  for (const [file, type] of Object.entries(ASSETS)) {
    app.get(`/docs/${file}`, async (c) => {
      const bytes = await readFile(createRequire(import.meta.url).resolve(`swagger-ui-dist/${file}`))
      return c.body(bytes, 200, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'max-age=86400' })
    })
  }
  return app
}
