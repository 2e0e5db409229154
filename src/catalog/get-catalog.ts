import type { Operation } from '../context/context.ts'
import { anonymous } from '../context/viewer.ts'
import { languageOf } from '../text/language.ts'
import { visibleDatasets } from './access.ts'
import { remembered } from './remembered.ts'

export const getCatalog: Operation<'getCatalog'> = remembered('catalog', async (_input, { db, viewer }) => {
  const latest = await visibleDatasets(db, anonymous)
    .select('title')
    .orderBy('updatedAt', 'desc')
    .orderBy('name')
    .limit(50)
    .execute()
  const { datasetCount } = await visibleDatasets(db, viewer)
    .select((eb) => eb.fn.countAll<number>().as('datasetCount'))
    .executeTakeFirstOrThrow()
  return { datasetCount, language: languageOf(latest.map((dataset) => dataset.title)) }
})
