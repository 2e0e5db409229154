import type { Feature, FeatureCollection, Point } from 'geojson'
import type { FC, PropsWithChildren } from 'hono/jsx'
import { useWords } from '../components/words.ts'
import { useVisit } from '../render/tree.ts'

/** A page with a map lists these in its `assets`. */
export const MAP_ASSETS = ['map.css', 'map.js']

interface MapContent {
  /** A click on one lists its properties. */
  points?: FeatureCollection<Point>
  /** Stands out among the registry's other buildings. */
  building?: Feature
}

/** What map.browser.ts is told. */
export interface MapPlan extends MapContent {
  baseMap?: string
  credit: string
  locale: Record<string, string>
}

/** A map that fits its content. Its children stand in for it where it cannot be drawn. */
export const MapView: FC<PropsWithChildren<MapContent & { label: string }>> = ({ label, children, ...content }) => {
  const t = useWords()
  const { baseMap, baseMapCredit: credit } = useVisit().options
  const plan: MapPlan = { ...content, baseMap, credit, locale: { 'Map.Title': label, ...t.map } }
  return (
    <div class={children ? 'map' : 'map needs-script'} data-markdown="skip">
      {children}
      <script type="application/json">{JSON.stringify(plan)}</script>
    </div>
  )
}
