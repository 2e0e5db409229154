// The floor for any reply: a plain Hono route that returns the bytes that it was last given.
import { serve } from '@hono/node-server'
import { Hono } from 'hono'

let bytes = new Uint8Array()
const app = new Hono()
  .put('/', async (c) => {
    bytes = new Uint8Array(await c.req.arrayBuffer())
    return c.body(null, 204)
  })
  .get('/', (c) => c.body(bytes))
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => console.log(`http://127.0.0.1:${port} `))
