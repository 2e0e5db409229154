import { Hono } from 'hono'
import * as validators from '../../../../generated/validators.ts'
import type { Env } from '../../../http/env.ts'
import { invoke } from '../../../operations/invoke.ts'
import { placesOf } from '../registry/routes.tsx'
import { addPage, queryOf } from '../reply.ts'
import { Home, Results } from './pages.tsx'

const SHOWN = 6
const someDatasets = (asked: object) => validators.searchDatasetsQuery.parse({ ...asked, limit: SHOWN })

export function homePages(): Hono<Env> {
  const app = new Hono<Env>()
  addPage(app, '/', async ({ var: { context } }) => (
    <Home
      latest={await invoke('searchDatasets', someDatasets({ facets: true }), context)}
      prefectures={await invoke('listPrefectures', {}, context)}
    />
  ))
  addPage(app, '/search', async (c) => {
    const { context } = c.var
    const { q } = queryOf(c, validators.searchAssetsQuery.pick({ q: true }))
    const found = await invoke('searchAssets', { q, page: 1 }, context)
    const buildings = { ...found, items: found.items.slice(0, SHOWN) }
    const datasets = await invoke('searchDatasets', someDatasets({ q }), context)
    return (
      <Results
        q={q ?? ''}
        datasets={datasets}
        buildings={buildings}
        places={await placesOf(buildings.items, context)}
      />
    )
  })
  return app
}
