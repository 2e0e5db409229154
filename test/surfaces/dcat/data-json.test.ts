import { expect, onTestFinished, test } from 'vitest'
import { dataset, harvested, idOf, resource, searchReply } from '../../ingest/harvest/records.ts'
import { testSite } from '../../support/site.ts'

test('/data.json has what DCAT-US requires of every dataset, and no empty value', async () => {
  const t = await testSite()
  onTestFinished(() => t.close())
  const catalog = async () => (await t.app.request('/data.json')).json()
  expect(await catalog()).toMatchObject({ conformsTo: 'https://project-open-data.cio.gov/v1.1/schema', dataset: [] })

  const resources = [
    resource(1, { url: 'http://files.test/人口 1[a|b]%.csv' }),
    resource(2, { format: 'HTML' }),
    resource(3, { url: '' }),
  ]
  const many = Array.from({ length: 45 }, (_, index) =>
    dataset(index + 2, { resources: [], organization: null, maintainer: null }),
  )
  await t.write({ 'dump.json': searchReply([dataset(1, { resources, maintainer_email: 'data@city.test' }), ...many]) })
  await harvested(t, t.path('dump.json'))

  const { dataset: datasets } = await catalog()
  expect(datasets).toHaveLength(46)
  expect(JSON.stringify(datasets)).not.toMatch(/:(""|\[\]|null)/)
  for (const one of datasets)
    expect(Object.keys(one)).toEqual(
      expect.arrayContaining(['title', 'description', 'publisher', 'contactPoint', 'identifier', 'accessLevel']),
    )
  expect(datasets[0]).toMatchObject({
    identifier: idOf(1),
    publisher: { name: '見本市' },
    contactPoint: { fn: '統計課', hasEmail: 'mailto:data@city.test' },
    license: 'https://creativecommons.org/licenses/by/4.0/',
    distribution: [
      { downloadURL: 'http://files.test/%E4%BA%BA%E5%8F%A3%201%5Ba%7Cb%5D%25.csv', mediaType: 'text/csv' },
      { accessURL: resource(2).url },
    ],
  })
})
