import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import type { DatasetChanges } from '../../catalog/datasets/save-dataset.ts'
import { freeName, slugOf } from '../../text/slug.ts'
import { type Batch, belongsElsewhere, type PlacedFile } from './identify.ts'
import type { Known, KnownDataset } from './known.ts'
import type { ImportRequest } from './request.ts'
import { ancestry } from './walk.ts'

export interface DatasetPlan {
  name: string
  changes: DatasetChanges
  /** Of the descriptor that the changes come from, if they do. */
  packageHash?: string
  /** What the publisher should know about a new dataset. */
  notes: string[]
  /** Why nothing may be imported into it. */
  refusal?: string
}

const defined = <T extends object>(object: T | undefined): Partial<T> =>
  Object.fromEntries(Object.entries(object ?? {}).filter(([, value]) => value !== undefined)) as Partial<T>

/** Chooses each dataset's name and settings. Privacy is only ever lifted by asking for that. */
export class DatasetPlanner {
  readonly #known: Known
  readonly #request: ImportRequest
  /** For each path on the command line, the folders that its datasets have been moved from. */
  readonly #formerFolders = new Map<string, Set<string>>()
  readonly #namesGiven = new Set<string>()

  constructor(known: Known, request: ImportRequest, batches: Batch[]) {
    this.#known = known
    this.#request = request
    for (const { existing, home, files } of batches) {
      const root = files[0]?.root
      if (!root || !home || !existing || existing.origin === home.origin) continue
      this.#formerFolders.set(
        root,
        (this.#formerFolders.get(root) ?? new Set<string>()).add(dirname(existing.origin ?? root)),
      )
    }
  }

  async plan(batch: Batch): Promise<DatasetPlan> {
    const { home, existing } = batch
    const described = home?.package?.hash === existing?.packageHash ? undefined : home?.package
    const changes = { ...defined(described?.changes), ...defined(this.#request.changes) }
    const plan = existing ? this.#planExisting(batch, existing, changes) : await this.#planNew(batch, changes)
    return { ...plan, packageHash: described?.hash }
  }

  /** The settings of a folder on the command line: its own from last time, or those of the place that it was moved from. */
  async settingsOf(root: string): Promise<DatasetChanges> {
    const formerFolders = [...(this.#formerFolders.get(root) ?? [])]
    const own = await this.#known.nearestFolder(ancestry(root))
    const former = formerFolders.length > 0 ? await this.#known.nearestFolder(formerFolders) : undefined
    const { private: isPrivate, organization } = this.#request.changes ?? {}
    return { private: false, ...(former?.private ? former : own), ...defined({ private: isPrivate, organization }) }
  }

  /** A private folder may also lie between the one that is being imported and a file. */
  async #inheritedBy(files: PlacedFile[]): Promise<DatasetChanges> {
    for (const folder of new Set(files.map((file) => dirname(file.origin)))) {
      const nearest = await this.#known.nearestFolder(ancestry(folder))
      if (nearest?.private) return nearest
    }
    return this.settingsOf(files[0]?.root ?? '')
  }

  #planExisting({ home, files }: Batch, existing: KnownDataset, changes: DatasetChanges): DatasetPlan {
    const { name, origin, organization, resources } = existing
    const origins = new Set(files.map((file) => file.origin))
    const cameFromHere = resources.some((resource) => origins.has(resource.origin ?? ''))
    if (!cameFromHere && belongsElsewhere(existing, changes.organization)) {
      return {
        name,
        changes: {},
        notes: [],
        refusal: `The dataset ${name} belongs to ${organization}. Choose another name with --dataset.`,
      }
    }
    const isCopy = this.#request.dataset === undefined && !home?.package && origin !== null && existsSync(origin)
    return { name, changes: { ...changes, ...(home && !isCopy && { origin: home.origin }) }, notes: [] }
  }

  async #isTaken(name: string): Promise<boolean> {
    return this.#namesGiven.has(name) || (await this.#known.datasetsWith('name', [name])).length > 0
  }

  async #planNew({ home, files }: Batch, asked: DatasetChanges): Promise<DatasetPlan> {
    const { dataset: chosen } = this.#request
    const title = chosen ?? home?.title ?? ''
    const around = await this.#inheritedBy(files)
    const inherited = chosen === undefined || around.private ? around : { private: false }
    const changes = { title, origin: home?.origin, ...inherited, ...asked }
    const wanted = slugOf(chosen ?? asked.packageName ?? title)
    const notes: string[] = []

    const name = await freeName(wanted, (each) => this.#isTaken(each))
    this.#namesGiven.add(name)
    const [holder] = await this.#known.datasetsWith('name', [wanted])
    if (holder)
      notes.push(`The dataset ${wanted} came from elsewhere; to update it instead, import with --dataset ${wanted}.`)
    const namesake = holder ?? (await this.#known.datasetsOnceNamed(wanted)).find((dataset) => dataset.private)
    // It may well be next month's edition of the private one, saved in another place.
    if (namesake?.private && asked.private === undefined && !belongsElsewhere(namesake, asked.organization)) {
      Object.assign(changes, {
        private: true,
        organization: changes.organization ?? namesake.organization ?? undefined,
      })
      notes.push(`It is private because ${namesake.name} is; --public publishes it.`)
    }
    return { name, changes, notes }
  }
}
