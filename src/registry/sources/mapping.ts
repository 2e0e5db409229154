import { z } from 'zod'
import { UnreadableFile } from '../../formats/unreadable.ts'
import { BUILDING_TYPES, HAZARDS, STRUCTURES } from '../record.ts'
import { publicOwner } from './values/owners.ts'

// biome-ignore format: a table
export const MAPPED_COLUMNS = [
  'id', 'name', 'kana', 'romaji', 'alias', 'url', 'date', 'address', 'municipalityCode',
  'latitude', 'longitude', 'northing', 'easting',
  'type', 'owner', 'yearBuilt', 'floorsAbove', 'floorsBelow', 'heightM', 'structure', 'floorAreaM2',
  'plateauId', 'osmId', 'wikidata', ...HAZARDS,
] as const

const text = z.string().trim().min(1)
const webAddress = z.url({ protocol: /^https?$/ })

const mappingSchema = z
  .strictObject({
    title: text,
    licence: text,
    licenceUrl: webAddress,
    attribution: text,
    url: webAddress,
    date: z.coerce.string().regex(/^\d{4}(?:-\d\d-\d\d)?$/, 'expected a year or a date such as 2024-04-01'),
    rank: z.int().min(0).max(100),
    kind: z.enum(['building', 'venue', 'site', 'town']),
    venueKind: text,
    owner: text,
    publicOwners: z.array(text),
    crs: z.union([text, z.int().transform(String)]),
    encoding: text,
    sheet: text,
    headerRows: z.array(z.int().min(1)),
    columns: z.partialRecord(z.enum(MAPPED_COLUMNS), z.union([text, z.array(text).min(1)])),
    values: z
      .strictObject({
        type: z.record(z.string(), z.enum(BUILDING_TYPES)),
        structure: z.record(z.string(), z.enum(STRUCTURES)),
      })
      .partial(),
  })
  .partial()

/** What a publisher says of a file that the registry cannot recognise, or of its licence and owner. */
export type Mapping = z.infer<typeof mappingSchema>

function explain(issue: z.core.$ZodIssue): string {
  const where = issue.path.join('.')
  if (issue.code !== 'unrecognized_keys' && issue.code !== 'invalid_key')
    return `${where || 'the file'}: ${issue.message}`
  const known = where.startsWith('columns')
    ? MAPPED_COLUMNS
    : Object.keys(where ? { type: 0, structure: 0 } : mappingSchema.shape)
  const unknown =
    issue.code === 'invalid_key' ? where : issue.keys.map((key) => [...issue.path, key].join('.')).join(', ')
  return `${unknown} is not known. Use one of: ${known.join(', ')}`
}

function faultIn({ columns = {}, owner, publicOwners, crs }: Mapping): string | undefined {
  if (owner && !publicOwner(owner, publicOwners)) {
    return `owner: only public bodies are published, and ${owner} is not known as one. If it is, list it in "publicOwners"`
  }
  if (!columns.latitude !== !columns.longitude) return 'columns: give both latitude and longitude'
  if (!columns.northing !== !columns.easting) return 'columns: give both northing and easting'
  if (columns.northing && !crs) return 'northing and easting need "crs", such as "EPSG:6677" for zone IX'
  return undefined
}

/** Checks a mapping's parsed JSON. */
export function parseMapping(json: unknown): Mapping {
  const { data, error } = mappingSchema.safeParse(json)
  const fault = data ? faultIn(data) : error.issues.map(explain).join('; ')
  if (!data || fault) throw new UnreadableFile(`The mapping is wrong: ${fault}.`)
  return data
}
