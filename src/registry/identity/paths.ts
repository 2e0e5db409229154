import { createHash } from 'node:crypto'
import type { BuildingArea } from '../../../generated/types.ts'
import { romanise, slugOf, townSlug } from '../addresses/index.ts'
import type { BuildingFacts } from '../stored-building.ts'
import type { TownNames } from '../towns/gazetteer.ts'
import { digitsOf } from './ids.ts'

export const NO_TOWN = 'unknown'
const LONGEST_SLUG = 60
const LATIN = /^[\p{Script=Latin}\P{L}]+$/u
export const KANA = /^[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Latin}ー\P{L}]+$/u

export const areaPath = (...slugs: string[]): string => ['/japan', ...slugs].join('/')
const townPath = ({ prefecture, ward, machiAza }: BuildingArea): string =>
  areaPath(prefecture.slug, ward.slug, machiAza.slug)

/** Ends in the ID's digits, which make it unique and let any old path find its building. */
export function buildingPath(id: string, { area, fields, otherNames }: BuildingFacts): string {
  const names = fields.name === undefined ? otherNames : [fields.name, ...otherNames]
  if (names.length === 0) return `${townPath(area)}/building-${digitsOf(id)}`
  const readable =
    names.find((name) => LATIN.test(name)) ?? romanise(names.find((name) => KANA.test(name)) ?? '', fields.name)
  const words = slugOf(readable).slice(0, LONGEST_SLUG).replace(/-$/, '')
  return `${townPath(area)}/${words || 'building'}-${digitsOf(id)}`
}

/** The slugs that a town may take, best first. Kanji alone do not give a reading, so such a town is named by a hash. */
export function townSlugChoices(town: TownNames & { key: string }): string[] {
  const hash = createHash('sha256').update(town.key).digest('hex')
  const slug = townSlug(town)?.slice(0, LONGEST_SLUG).replace(/-$/, '')
  const hashed = [6, 20].map((length) => `${slug ?? 'town'}-${hash.slice(0, length)}`)
  return slug && slug !== NO_TOWN ? [slug, ...hashed] : hashed
}
