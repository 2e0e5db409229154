import { hash } from 'node:crypto'
import { join, posix } from 'node:path'
import { z } from 'zod'
import type { DatasetChanges } from '../../catalog/datasets/save-dataset.ts'
import type { ResourceDetails } from '../../catalog/resources/save-resource.ts'
import { readText } from '../../formats/encoding.ts'

export const DESCRIPTOR = 'datapackage.json'

export interface DataPackage {
  /** Of all that is read from it. While that is the same, edits made on the site stay. */
  hash: string
  changes: DatasetChanges
  /** By path in the package. */
  files: Map<string, Pick<ResourceDetails, 'description' | 'position'> & { name?: string }>
}

const text = z
  .string()
  .nullish()
  .transform((value) => value?.trim() || undefined)
const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .union([z.array(item), item.transform((one) => [one])])
    .nullish()
    .transform((items) => items ?? [])
// Older packages have `id`, `type`, `url` and `web`, or just a name.
const link = z.preprocess(
  (value) => (typeof value === 'string' ? { name: value } : value),
  z.object({ name: text, id: text, type: text, title: text, path: text, url: text, web: text }),
)
const descriptor = z.object({
  name: text,
  title: text,
  description: text,
  homepage: text,
  keywords: listOf(z.string()),
  groups: listOf(link),
  licenses: listOf(link),
  license: listOf(link),
  sources: listOf(link),
  resources: listOf(
    z.object({
      path: listOf(z.string()),
      title: text,
      description: text,
      schema: z
        .object({ fields: listOf(z.object({ name: text, title: text, description: text })) })
        .optional()
        .catch(undefined),
    }),
  ),
})

const webAddress = (url: string | undefined): string | undefined => (url && /^https?:\/\//i.test(url) ? url : undefined)

function readLink({ name, id, type, title, path, url, web }: z.output<typeof link>) {
  const address = webAddress(path ?? url ?? web) ?? null
  const key = name ?? id ?? type ?? title ?? address ?? 'unspecified'
  return { id: key, title: title ?? key, url: address }
}

/** Reads a Frictionless descriptor. What it says of columns goes into the file's description. */
export async function readDataPackage(folder: string): Promise<DataPackage> {
  const parsed = descriptor.safeParse(JSON.parse(await readText(join(folder, DESCRIPTOR))))
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error).replace(/\s+/g, ' '))
  const { name, title, description, homepage, keywords, groups, licenses, license, sources, resources } = parsed.data

  const files: DataPackage['files'] = new Map()
  for (const [position, resource] of resources.entries()) {
    const columns = (resource.schema?.fields ?? []).filter((field) => field.description ?? field.title)
    const lines = [
      resource.description,
      ...columns.map((field) => `${field.name}: ${field.description ?? field.title}`),
    ]
    for (const path of resource.path.filter((path) => !webAddress(path))) {
      files.set(posix.normalize(path).normalize('NFC'), {
        name: resource.title,
        description: lines.filter(Boolean).join('\n'),
        position,
      })
    }
  }
  const changes: DatasetChanges = {
    packageName: name,
    title: title ?? name,
    description,
    homepage: webAddress(homepage),
    tags: keywords.length > 0 ? keywords : undefined,
    groups: groups.length > 0 ? groups.map((group) => readLink(group).title) : undefined,
    license: [...licenses, ...license].map(readLink)[0],
    credits: sources.map(readLink).map(({ title, url }) => ({ title, url })),
  }
  return { hash: hash('sha256', JSON.stringify([changes, [...files]])), changes, files }
}
