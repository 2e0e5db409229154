import { Hono } from 'hono'
import type { Child } from 'hono/jsx'
import type { ZodType } from 'zod'
import { BadRequest, NotFound } from '../../../../generated/problems.ts'
import type { AreaPage, AssetSummary, BuildingPage } from '../../../../generated/types.ts'
import * as validators from '../../../../generated/validators.ts'
import type { Context } from '../../../context/context.ts'
import type { Env, Exchange } from '../../../http/env.ts'
import { invoke } from '../../../operations/invoke.ts'
import { resolvePath } from '../../../registry/index.ts'
import { pathOf, withQuery } from '../paths.ts'
import { addPage, queryOf, redirect } from '../reply.ts'
import { AreaHub, OwnerPage, RegistryHome } from './areas.tsx'
import { Building } from './building/building.tsx'
import { SearchPage } from './search.tsx'
import { townPathOf } from './values.tsx'

const noRecord = (): NotFound => new NotFound('This path names no record.')

/** What the API refuses as malformed is, to a page, a name that nothing has. */
function named<Input>(validator: ZodType<Input>, input: unknown): Input {
  const parsed = validator.safeParse(input)
  if (!parsed.success) throw noRecord()
  return parsed.data
}

const pageOf = (c: Exchange): number => named(validators.getMachiAzaQuery, { page: c.req.query('page') }).page

const moved = (c: Exchange, path: string): Response => redirect(c, path + new URL(c.req.url).search, 301)

export function findArea([slug = '', ward, machiAza]: string[], context: Context, page = 1): Promise<AreaPage> {
  if (ward === undefined) return invoke('getPrefecture', { slug }, context)
  if (machiAza === undefined) return invoke('getWard', { slug, ward }, context)
  return invoke('getMachiAza', { slug, ward, machiAza, page }, context)
}

/** The names of the towns of buildings that have no address, by path. */
export async function placesOf(items: AssetSummary[], context: Context): Promise<Map<string, string>> {
  const wards = new Set(items.flatMap(({ path, address }) => (path && !address ? townPathOf(townPathOf(path)) : [])))
  const places = new Map<string, string>()
  for (const path of wards) {
    const ward = await findArea(path.split('/').slice(2), context)
    for (const town of ward.children) places.set(town.path, `${ward.parents[0]?.name}${ward.name}${town.name ?? ''}`)
  }
  return places
}

/** A source's file is private unless its publisher chose otherwise, and then it gets no link. */
async function publicFiles({ sources, provenance }: BuildingPage, context: Context): Promise<Map<string, string>> {
  const open = new Map<string, string>()
  const cited = new Map([...sources, ...Object.values(provenance)].map((source) => [source.sourceId, source]))
  for (const { sourceId, resourceId: id, version } of cited.values()) {
    if (id === null || version === null) continue
    try {
      await invoke('getResource', { id, version }, context)
      open.set(sourceId, withQuery(pathOf('resources', id), { version }))
    } catch (error) {
      if (!(error instanceof NotFound)) throw error
    }
  }
  return open
}

async function areaOrBuilding(c: Exchange, slugs: string[]): Promise<Child | Response> {
  const { context } = c.var
  for (const slug of slugs) named(validators.getPrefecturePath, { slug })
  const asked = ['/japan', ...slugs].join('/')
  const destination = await resolvePath(context.db, asked)
  if (!destination) throw noRecord()
  if (destination.path !== asked) return moved(c, destination.path)
  if (destination.id) {
    const building = await invoke('getAsset', { id: destination.id }, context)
    return <Building building={building} publicFiles={await publicFiles(building, context)} />
  }
  const page = pageOf(c)
  const area = await findArea(slugs, context, page)
  if (page > 1 && area.items.length === 0) throw noRecord()
  return <AreaHub area={area} />
}

export function registryPages(): Hono<Env> {
  const app = new Hono<Env>()
  addPage(app, '/japan', async (c) => <RegistryHome prefectures={await invoke('listPrefectures', {}, c.var.context)} />)

  addPage(app, '/japan/search', async (c) => {
    const page = pageOf(c)
    try {
      const found = await invoke('searchAssets', queryOf(c, validators.searchAssetsQuery), c.var.context)
      if (page > 1 && found.items.length === 0) throw noRecord()
      return <SearchPage found={found} places={await placesOf(found.items, c.var.context)} />
    } catch (error) {
      if (error instanceof BadRequest) return <SearchPage refusal={error.detail} />
      throw error
    }
  })

  addPage(app, '/japan/id/:id', async (c, params) => {
    const { path } = await invoke('getAsset', named(validators.getAssetPath, params), c.var.context)
    return moved(c, path)
  })

  addPage(app, '/japan/owners/:name', async (c, params) => {
    const input = { ...named(validators.getOwnerPortfolioPath, params), page: pageOf(c) }
    const portfolio = await invoke('getOwnerPortfolio', input, c.var.context)
    if (portfolio.items.length === 0) throw noRecord()
    return <OwnerPage portfolio={portfolio} places={await placesOf(portfolio.items, c.var.context)} />
  })

  for (const levels of [
    ':prefecture',
    ':prefecture/:ward',
    ':prefecture/:ward/:town',
    ':prefecture/:ward/:town/:building',
  ])
    addPage(app, `/japan/${levels}`, (c, params) => areaOrBuilding(c, Object.values(params as Record<string, string>)))
  return app
}
