import type { FC } from 'hono/jsx'
import type { AssetSummary, BuildingVenue, FieldValue, NearbyBuilding } from '../../../../generated/types.ts'
import { Badge, Details, List, Outside } from '../components/index.ts'
import { formatNumber } from '../words.ts'
import { useVocabulary } from './vocabulary.ts'
import { useWords } from './words.ts'

export const API = '/japan/api/v1'

/** A field's value as people read it. The contract puts a number's unit at the end of its name. */
export function useValue(field: string, value: FieldValue): string {
  const names = useVocabulary()
  if (typeof value === 'string') return field === 'type' || field === 'structure' ? names[field](value) : value
  const unit = field.endsWith('M2') || field === 'geometry' ? ' m²' : /M$|^metres/.test(field) ? ' m' : ''
  return field === 'yearBuilt' ? String(value) : formatNumber(value) + unit
}

/** Most buildings have no name, so the end of the ID tells them apart. */
export const BuildingLink: FC<Pick<NearbyBuilding, 'id' | 'name' | 'path'>> = ({ id, name, path }) => (
  <a href={path}>{name ?? `${useWords().unnamed} ${id.slice(-8)}`}</a>
)

export const VenueDetails: FC<{ venue: BuildingVenue }> = ({ venue: { kinds, hazards, address, sources } }) => {
  const [t, names] = [useWords(), useVocabulary()]
  return (
    <Details
      items={[
        kinds.map(names.venue).join(t.comma),
        hazards.length > 0 && t.shelterFor(hazards.map(names.hazard).join(t.comma)),
        address,
        ...sources.map(({ sourceUrl, sourceRecordId, attribution }) => (
          <Outside href={sourceUrl}>{`${attribution} ${sourceRecordId}`}</Outside>
        )),
      ]}
    />
  )
}

const Summary: FC<{ item: AssetSummary; place: string | undefined }> = ({ item, place }) => {
  const t = useWords()
  const { id, name, path, venue, candidates = [], venues = [] } = item
  if (venue || id === null || path === null)
    return (
      <>
        <h3>
          {name ?? t.unnamedVenue}
          <Badge>{item.kind === 'site' ? t.openAir : t.venueOnly}</Badge>
        </h3>
        {venue && <VenueDetails venue={venue} />}
        {candidates.length > 0 && (
          <p class="details">
            {t.perhapsIn}{' '}
            {candidates.map((candidate, index) => [index > 0 && t.comma, <BuildingLink {...candidate} />])}
          </p>
        )}
      </>
    )
  return (
    <>
      <h3>
        <BuildingLink id={id} name={name ?? (venues[0] ? t.housing(venues[0]) : null)} path={path} />
      </h3>
      <Details
        items={[
          item.distanceM !== undefined && t.away(item.distanceM),
          item.address ?? place,
          item.type && useValue('type', item.type),
          item.floorsAbove !== null && t.floors(item.floorsAbove),
          item.heightM !== null && t.high(useValue('heightM', item.heightM)),
          item.yearBuilt !== null && t.built(item.yearBuilt),
        ]}
      />
      <Details items={[venues.filter((venue) => venue !== (name ?? venues[0])).join(t.comma)]} />
    </>
  )
}

export const townPathOf = (buildingPath: string | null): string => buildingPath?.replace(/\/[^/]*$/, '') ?? ''

/** `places` names towns by their paths, for buildings that have no address. */
export const Summaries: FC<{ items: AssetSummary[]; places?: Map<string, string> }> = ({ items, places }) => (
  <List
    kind="results"
    items={items.map((item) => <Summary item={item} place={places?.get(townPathOf(item.path))} />)}
  />
)
