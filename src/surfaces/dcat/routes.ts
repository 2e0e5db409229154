import { Hono } from 'hono'
import type { Env } from '../../http/env.ts'
import { streamOf } from '../json-stream.ts'
import { dataJson } from './data-json.ts'
import { dataPackage } from './data-package.ts'

/** The catalog in DCAT, and each dataset as a Frictionless package. */
export function dcatRoutes(): Hono<Env> {
  return new Hono<Env>()
    .get('/data.json', (c) => c.body(streamOf(dataJson(c.var.context)), 200, { 'Content-Type': 'application/json' }))
    .on('GET', ['/datasets/:name/datapackage.json', '/api/v1/datasets/:name/datapackage.json'], async (c) =>
      c.json(await dataPackage(c.var.context, c.req.param('name') ?? '')),
    )
}
