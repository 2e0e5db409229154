import type { LayerSpecification, StyleSpecification } from 'maplibre-gl'
import type { MapPlan } from './map-view.tsx'

/** Runs in the browser. The colours are the stylesheet's, so that a map is light or dark with its page. */
export function styleOf({ baseMap, building, points }: MapPlan, root: string): StyleSpecification {
  const colour = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`)
  const dot = { 'circle-color': colour('accent'), 'circle-stroke-color': colour('surface'), 'circle-stroke-width': 1 }
  const sources: StyleSpecification['sources'] = {}
  const layers: LayerSpecification[] = [
    { id: 'ground', type: 'background', paint: { 'background-color': colour('sunken') } },
  ]
  if (baseMap) {
    sources.base = { type: 'raster', tiles: [baseMap], tileSize: 256, maxzoom: 18 }
    layers.push({ id: 'base', type: 'raster', source: 'base', paint: { 'raster-opacity': 0.7 } })
  }
  if (building) {
    sources.buildings = { type: 'vector', tiles: [`${root}/tiles/buildings/{z}/{x}/{y}.pbf`], minzoom: 16, maxzoom: 16 }
    sources.own = { type: 'geojson', data: building }
    const tiles = { source: 'buildings', 'source-layer': 'buildings' }
    layers.push(
      { id: 'neighbours', type: 'fill', ...tiles, paint: { 'fill-color': colour('map-building') } },
      { id: 'walls', type: 'line', ...tiles, paint: { 'line-color': colour('map-wall'), 'line-width': 0.75 } },
      building.geometry.type === 'Point'
        ? { id: 'own', type: 'circle', source: 'own', paint: { ...dot, 'circle-radius': 8 } }
        : { id: 'own', type: 'fill', source: 'own', paint: { 'fill-color': colour('accent'), 'fill-opacity': 0.85 } },
    )
  }
  if (points) {
    sources.points = { type: 'geojson', data: points }
    layers.push({ id: 'points', type: 'circle', source: 'points', paint: { ...dot, 'circle-radius': 5 } })
  }
  return { version: 8, sources, layers }
}
