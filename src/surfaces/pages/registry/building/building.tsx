import type { FC } from 'hono/jsx'
import type { BuildingPage } from '../../../../../generated/types.ts'
import { ConnectAgent, Copyable, List, Page, Section } from '../../components/index.ts'
import { useWords as useSiteWords } from '../../components/words.ts'
import { MAP_ASSETS } from '../../maps/map-view.tsx'
import { twinOf, withQuery } from '../../paths.ts'
import { useVisit } from '../../render/tree.ts'
import { useCrumbs } from '../areas.tsx'
import { API, BuildingLink, VenueDetails } from '../values.tsx'
import { useVocabulary } from '../vocabulary.ts'
import { useWords as useRegistryWords } from '../words.ts'
import { Conflicts, FactList, type OfBuilding, type WithFiles } from './facts.tsx'
import { Footprint } from './footprint.tsx'
import { Attribution, History, Sources } from './sources.tsx'
import { useWords } from './words.ts'

/** Stated values alone: schema.org has no way to mark an estimate. */
function placeOf({ id, path, fields, otherNames, area, location, estimates }: BuildingPage, baseUrl: string): object {
  const isEstimated = (field: string): boolean => estimates.some((estimate) => estimate.field === field)
  const { name, address, ...others } = fields
  return {
    '@type': 'Place',
    '@id': `${baseUrl}/japan/id/${id}`,
    identifier: id,
    url: baseUrl + path,
    name: name ?? undefined,
    alternateName: otherNames.length > 0 ? otherNames : undefined,
    address: {
      '@type': 'PostalAddress',
      addressCountry: 'JP',
      addressRegion: area.prefecture.name,
      addressLocality: isEstimated('ward') ? undefined : area.ward.name,
      streetAddress: address ?? undefined,
    },
    geo: location && !isEstimated('location') ? { '@type': 'GeoCoordinates', ...location } : undefined,
    additionalProperty: Object.entries(others).flatMap(([name, value]) =>
      value === null ? [] : { '@type': 'PropertyValue', name, value },
    ),
  }
}

const Venues: OfBuilding = ({ building: { venues } }) => {
  const { unnamedVenue } = useRegistryWords()
  const items = venues.map((venue) => [venue.name ?? unnamedVenue, <VenueDetails venue={venue} />])
  return venues.length === 0 ? null : (
    <Section title={useWords().venues} id="venues" aside={String(venues.length)}>
      <List kind="results" items={items} />
    </Section>
  )
}

const Neighbours: OfBuilding = ({ building: { relations, nearby, location } }) => {
  const [t, names, { away }] = [useWords(), useVocabulary(), useRegistryWords()]
  const more = withQuery('/japan/search', { near: `${location?.longitude},${location?.latitude}` })
  return (
    <>
      {relations.length > 0 && (
        <Section title={t.sameGround} panel>
          <List
            kind="pairs"
            items={relations.map((other) => [
              <BuildingLink {...other} />,
              ' ',
              <small>{names.relation(other.kind)}</small>,
            ])}
          />
        </Section>
      )}
      {nearby.length > 0 && (
        <Section
          title={t.nearby}
          id="nearby"
          panel
          aside={
            <a href={more} rel="nofollow">
              {t.moreNearby}
            </a>
          }
        >
          <List
            kind="pairs"
            items={nearby.map((other) => [<BuildingLink {...other} />, ' ', <small>{away(other.distanceM)}</small>])}
          />
        </Section>
      )}
    </>
  )
}

const ApiAndAgent: OfBuilding = ({ building: { id, path } }) => {
  const [t, site] = [useWords(), useSiteWords()]
  return (
    <Section title={t.api} id="api" panel>
      <Copyable label={t.permalink} text={`${useVisit().baseUrl}/japan/id/${id}`} />
      <List
        items={[
          <a href={`${API}/assets/${id}`}>{site.asJson}</a>,
          <a href={`${API}/assets/${id}/sources`}>{t.sourcesJson}</a>,
          <a href={twinOf(path)}>{site.asMarkdown}</a>,
        ]}
      />
      <ConnectAgent />
    </Section>
  )
}

export const Building: FC<WithFiles> = ({ building, publicFiles }) => {
  const [t, { comma, housing }] = [useWords(), useRegistryWords()]
  const { id, path, fields, otherNames, area } = building
  const areas = [area.prefecture, area.ward, area.machiAza]
  const crumbs = useCrumbs(areas.map(({ name }, depth) => ({ name, path: path.split('/', depth + 3).join('/') })))
  const venue = building.venues.find(({ name }) => name)?.name
  const title =
    fields.name ??
    (venue && housing(venue)) ??
    fields.address ??
    t.buildingIn(area.machiAza.name ?? area.ward.name ?? '')
  return (
    <Page
      title={title}
      description={t.description(`${title} (${id})`, areas.map(({ name }) => name).join(''))}
      crumbs={crumbs}
      lead={[<code>{id}</code>, otherNames.length > 0 && ` · ${t.alsoKnown} ${otherNames.join(comma)}`]}
      actions={
        <a class="button" href="#api">
          {t.useData}
        </a>
      }
      assets={building.location ? MAP_ASSETS : []}
      json={`${API}/assets/${id}`}
      jsonLd={placeOf(building, useVisit().baseUrl)}
    >
      <div class="columns">
        <div>
          <Footprint building={building} />
          <FactList building={building} publicFiles={publicFiles} />
          <Conflicts building={building} />
          <Venues building={building} />
          <Sources building={building} publicFiles={publicFiles} />
          <History building={building} />
        </div>
        <div>
          <Neighbours building={building} />
          <ApiAndAgent building={building} />
          <Attribution building={building} />
        </div>
      </div>
    </Page>
  )
}
