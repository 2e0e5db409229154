import type { Client, Job } from '../../../generated/client.ts'
import { populationCsv } from './site.ts'

/** Calls every operation that changes something, and leaves the catalog as it was. Jobs are waited for. */
export async function everyWrite(client: Client, round: number): Promise<void> {
  const finish = async (call: Promise<Job>): Promise<Job> => client.getJob({ id: (await call).id, wait: 30 })
  const [named, nameOrId] = [{ name: `made-${round}` }, `made-${round}`]

  await client.createOrganization({ ...named, title: 'Made' })
  await client.updateOrganization({ ...named, description: 'Changed' })
  await client.createGroup({ ...named, title: 'Made' })
  await client.updateGroup({ ...named, description: 'Changed' })
  await client.setMember({ ...named, user: 'analyst', allowExisting: true, role: 'editor' })
  await client.removeMember({ ...named, user: 'analyst' })
  const token = await client.createToken({})
  await client.updateToken({ id: token.id, expiresAt: '2099-01-01T00:00:00Z' })
  await client.revokeToken({ id: token.id })

  await client.createDataset({ ...named, title: 'Made', organization: named.name })
  await client.updateDataset({ nameOrId, draft: false })
  const link = await client.createResource({ nameOrId, path: 'link.csv', url: 'https://example.org/link.csv' })
  const file = (edition: number): string => populationCsv(50, 2 * round + edition)
  const id = (await finish(client.uploadFile({ nameOrId, fileName: 'a.csv', file: file(10) }))).resourceId ?? ''
  await finish(client.replaceFile({ id, file: file(11) }))
  const failed = await finish(client.replaceFile({ id, format: 'json', file: '{' }))
  await finish(client.retryJob({ id: failed.id }))
  await client.cancelJob({ id: failed.id })
  await client.updateResource({ id, name: 'Changed' })
  await client.orderResources({ nameOrId, resources: [id, link.id] })
  await client.restoreVersion({ id, version: 1 })

  await client.deleteVersion({ id, version: 2 })
  await client.reinstateVersion({ id, version: 2 })
  await client.deleteVersion({ id, version: 2 })
  await finish(client.purgeVersion({ id, version: 2 }))
  await client.deleteResource({ id })
  await client.reinstateResource({ id })
  await client.deleteResource({ id })
  await finish(client.purgeResource({ id }))
  await client.deleteDataset({ nameOrId })
  await client.reinstateDataset({ nameOrId })
  await client.deleteDataset({ nameOrId })
  await finish(client.purgeDataset({ nameOrId }))
  for (const kind of ['Group', 'Organization'] as const) {
    for (const step of ['delete', 'reinstate', 'delete', 'purge'] as const) await client[`${step}${kind}`](named)
  }
}
