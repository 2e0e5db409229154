import { existsSync } from 'node:fs'
import { LEFT_OUT_AS_PURGED } from '../../catalog/take-back/purged.ts'
import type { DataPackage } from './data-package.ts'
import type { Batch, PlacedFile } from './identify.ts'
import { currentVersion, type Known, type KnownResource, lastVersion } from './known.ts'
import type { ImportRequest } from './request.ts'

/** What to do with a file. */
export interface Step {
  file: PlacedFile
  resource?: KnownResource
  /** Its package, unless the resource has already been given what that says. */
  described?: DataPackage
  /** `store` makes a resource or a version, `keep` has the bytes already, `leave` was taken back or replaced, and `refuse` fails. */
  action: 'store' | 'keep' | 'leave' | 'refuse'
  message?: string
}

const withdrawn = (target: string): string =>
  `It is withdrawn, and stays so. To serve it again: daicho reinstate ${target}`

/** Whether these bytes were withdrawn from any dataset and are served in none. */
async function withdrawnAs(known: Known, sha256: string): Promise<string | undefined> {
  const places = (await known.datasetsWithBytes(sha256)).flatMap((dataset) =>
    dataset.resources.flatMap((resource) =>
      resource.versions
        .filter((version) => version.sha256 === sha256)
        .map((version) => {
          const path = `${dataset.name}/${resource.path}`
          if (dataset.state === 'withdrawn') return dataset.name
          return resource.state === 'withdrawn'
            ? path
            : version.state === 'withdrawn'
              ? `${path}@${version.number}`
              : undefined
        }),
    ),
  )
  return places.includes(undefined) ? undefined : places[0]
}

/**
 * Matches a dataset's files to its resources: by path, or else by bytes as a rename. `isRepeat` says that the import
 * has been run before, so that what was taken back since must not return with it.
 */
export async function planFiles(
  known: Known,
  { existing, home, files }: Batch,
  request: ImportRequest,
  isRepeat: boolean,
): Promise<Step[]> {
  const byPath = new Map(existing?.resources.map((resource) => [resource.path, resource]))
  const paths = new Set(files.map((file) => file.path))
  const isGone = ({ path, origin }: KnownResource): boolean =>
    !paths.has(path) && (home !== undefined || !existsSync(origin ?? ''))
  const gone = new Set(existing?.resources.filter(isGone))
  const claimed = new Set<string>()

  function renamed({ sha256 }: PlacedFile): KnownResource | undefined {
    const resource = [...gone].find((candidate) => lastVersion(candidate)?.sha256 === sha256)
    if (resource) gone.delete(resource)
    return resource
  }

  async function planFile(file: PlacedFile): Promise<Step> {
    if (claimed.has(file.path)) {
      return {
        file,
        action: 'refuse',
        message: `Another file of this import is ${file.path} too. Import the folder that holds both.`,
      }
    }
    claimed.add(file.path)
    const resource = byPath.get(file.path) ?? renamed(file)
    const leave = (message: string): Step => ({ file, resource, action: 'leave', message })
    if (existing?.state === 'withdrawn') return leave(withdrawn(existing.name))
    if (resource?.state === 'withdrawn') return leave(withdrawn(`${existing?.name}/${file.path}`))
    if (resource && currentVersion(resource)?.sha256 === file.sha256) return { file, resource, action: 'keep' }

    const takenBack = resource?.versions.find(({ sha256, state }) => sha256 === file.sha256 && state === 'withdrawn')
    if (takenBack) return leave(withdrawn(`${existing?.name}/${file.path}@${takenBack.number}`))
    const same = resource?.versions.findLast(({ sha256 }) => sha256 === file.sha256)
    if (same && resource?.originSha256 === file.sha256)
      return leave(`It is version ${same.number}. A later one was made on the site, and it stays.`)
    if (file.size > 0 && (existing || file.root !== file.origin)) {
      const place = resource || !isRepeat ? undefined : await withdrawnAs(known, file.sha256)
      if (place && (file.root !== file.origin || place.startsWith(`${existing?.name}/`))) return leave(withdrawn(place))
    }
    if (file.size > 0 && !request.includePurged && (await known.wasPurged(file.sha256)))
      return leave(LEFT_OUT_AS_PURGED)
    return { file, resource, action: 'store' }
  }

  const steps: Step[] = []
  for (const file of files) {
    const step = await planFile(file)
    const isDescribed = step.resource && file.home.package?.hash === existing?.packageHash
    steps.push({ ...step, described: isDescribed ? undefined : file.home.package })
  }
  return steps
}
