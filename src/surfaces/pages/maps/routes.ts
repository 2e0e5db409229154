import { Hono } from 'hono'
import type { Env } from '../../../http/env.ts'
import { buildingTile, TILE_ZOOM } from '../../../registry/maps/tiles.ts'
import { sendCacheable } from '../reply.ts'

export const tileRoutes = (): Hono<Env> =>
  new Hono<Env>().get(`/tiles/buildings/${TILE_ZOOM}/:x{\\d+}/:y{\\d+\\.pbf}`, async (c) => {
    const { x, y } = c.req.param()
    const tile = await buildingTile(c.var.context.db, Number(x), Number.parseInt(y, 10))
    return tile ? sendCacheable(c, tile, 'application/vnd.mapbox-vector-tile') : c.notFound()
  })
