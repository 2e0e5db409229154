import { NotFound } from '../../../generated/problems.ts'
import type { Database } from '../../storage/database.ts'
import type { State } from '../../storage/schema/catalog.ts'
import { slugOf } from '../../text/slug.ts'
import { namedOrIdentified } from '../datasets/named.ts'

/** A dataset, one of its resources, or one version of that. */
export interface TargetIds {
  datasetId: string
  resourceId?: string
  version?: number
}

export interface Target extends TargetIds {
  /** How to name it to the publisher. */
  label: string
}

/** How the audit log names a target. */
export function subjectOf({ datasetId, resourceId, version }: TargetIds) {
  const subject = resourceId === undefined ? 'dataset' : version === undefined ? 'resource' : 'version'
  return { subject, datasetId, resourceId, version } as const
}

/** Its own state, whatever that of what it is in. Undefined when it does not exist. */
export async function stateOf(db: Database, { datasetId, resourceId, version }: TargetIds): Promise<State | undefined> {
  const row =
    resourceId === undefined
      ? db.selectFrom('datasets').select('state').where('id', '=', datasetId)
      : version === undefined
        ? db.selectFrom('resources').select('state').where('id', '=', resourceId)
        : db.selectFrom('versions').select('state').where('resourceId', '=', resourceId).where('number', '=', version)
  return (await row.executeTakeFirst())?.state
}

const resources = (db: Database) =>
  db
    .selectFrom('resources')
    .innerJoin('datasets', 'datasets.id', 'resources.datasetId')
    .select(['resources.id', 'resources.datasetId', 'resources.path', 'datasets.name'])

async function findWhole(db: Database, text: string): Promise<Target | undefined> {
  const [name = '', ...path] = text.normalize('NFC').split('/')
  if (path.length === 0) {
    const dataset = await db
      .selectFrom('datasets')
      .select(['id', 'name'])
      .where(namedOrIdentified(slugOf(name)))
      .executeTakeFirst()
    if (dataset) return { datasetId: dataset.id, label: dataset.name }
  }
  const named =
    path.length === 0
      ? resources(db).where('resources.id', '=', name.toLowerCase())
      : resources(db)
          .where(namedOrIdentified(slugOf(name)))
          .where('resources.path', '=', path.join('/'))
  const resource = await named.executeTakeFirst()
  return (
    resource && { datasetId: resource.datasetId, resourceId: resource.id, label: `${resource.name}/${resource.path}` }
  )
}

async function findOneVersion(db: Database, text: string, version: number): Promise<Target | undefined> {
  const whole = await findWhole(db, text)
  if (!whole) return undefined
  const [resource, another] = await resources(db)
    .where(whole.resourceId ? 'resources.id' : 'datasets.id', '=', whole.resourceId ?? whole.datasetId)
    .execute()
  if (!resource || another)
    throw new NotFound(`${whole.label} has several files. Name one, as ${whole.label}/PATH@${version}.`)
  const found = await db
    .selectFrom('versions')
    .select('number')
    .where('resourceId', '=', resource.id)
    .where('number', '=', version)
    .execute()
  const label = `${resource.name}/${resource.path}`
  if (found.length === 0) throw new NotFound(`${label} has no version ${version}.`)
  return { datasetId: whole.datasetId, resourceId: resource.id, version, label: `${label}@${version}` }
}

/** Reads `DATASET`, `DATASET/PATH` or `RESOURCE_ID`, with `@N` for one version. Withdrawn things are found too. */
export async function findTarget(db: Database, text: string): Promise<Target> {
  const [, whole, version] = /^(.+)@v?(\d{1,9})$/.exec(text) ?? []
  const target = whole ? await findOneVersion(db, whole, Number(version)) : await findWhole(db, text)
  if (!target)
    throw new NotFound(
      `Nothing is named ${text}. Give DATASET, DATASET/PATH or a resource's ID, with @N for one version.`,
    )
  return target
}
