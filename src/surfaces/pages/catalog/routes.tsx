import { Hono } from 'hono'
import { NotFound } from '../../../../generated/problems.ts'
import type { Env } from '../../../http/env.ts'
import { invoke } from '../../../operations/invoke.ts'
import { pathOf } from '../paths.ts'
import { addPage, redirect } from '../reply.ts'
import { datasetPage } from './dataset/dataset-page.tsx'
import { documentPage } from './document/document-page.tsx'
import { openFile } from './resource/open-file.ts'
import { UsePage } from './resource/use.tsx'
import { versionsPage } from './resource/versions.tsx'
import { collectionPage, LISTS, type ListName, listPage } from './search/collections.tsx'
import { searchPage } from './search/search-page.tsx'
import { columnsPage } from './table/columns.tsx'
import { mapPage } from './table/map.tsx'
import { previewPage } from './table/preview.tsx'
import { sqlPage } from './table/sql.tsx'

export function catalogPages(): Hono<Env> {
  const app = new Hono<Env>()
  addPage(app, '/datasets', (c) => searchPage(c))
  addPage(app, '/datasets/:name', datasetPage)
  for (const list of Object.keys(LISTS) as ListName[]) {
    addPage(app, `/${list}`, (c) => listPage(c, list))
    addPage(app, `/${list}/:name`, (c, { name }) => collectionPage(c, list, name))
  }

  addPage(app, '/resources/:id', async (c, { id }) => {
    // A file that is only a link has no page but its line in the dataset.
    const { dataset, version } = await invoke('describeResource', { id }, c.var.context)
    if (version === null) return redirect(c, `${pathOf('datasets', dataset)}#${id}`, 302)
    const { schema, ...file } = await openFile(c, id)
    return schema ? previewPage(c, { ...file, schema }) : documentPage(c, file)
  })
  addPage(app, '/resources/:id/text', async (c, { id }) => documentPage(c, await openFile(c, id)))
  addPage(app, '/resources/:id/versions', async (c, { id }) => versionsPage(c, await openFile(c, id)))
  addPage(app, '/resources/:id/use', async (c, { id }) => <UsePage file={await openFile(c, id)} />)
  for (const [view, page] of [
    ['columns', columnsPage],
    ['sql', sqlPage],
    ['map', mapPage],
  ] as const) {
    addPage(app, `/resources/:id/${view}`, async (c, { id }) => {
      const { schema, ...file } = await openFile(c, id)
      if (!schema) throw new NotFound('This file has no table.')
      return page(c, { ...file, schema })
    })
  }
  return app
}
