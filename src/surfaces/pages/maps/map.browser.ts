import type { Geometry, Position } from 'geojson'
import { LngLatBounds, Map as MapLibre, NavigationControl, Popup, ScaleControl, setWorkerUrl } from 'maplibre-gl'
import type { MapPlan } from './map-view.tsx'
import { styleOf } from './style.ts'

setWorkerUrl(new URL('map-worker.js', import.meta.url).href)
const root = location.origin + document.documentElement.dataset.root

function element(tag: string, ...children: (string | Node)[]): HTMLElement {
  const made = document.createElement(tag)
  made.append(...children)
  return made
}

function boundsOf(geometries: Geometry[]): LngLatBounds | undefined {
  const numbers = geometries.flatMap((geometry) => ('coordinates' in geometry ? geometry.coordinates.flat(3) : []))
  const bounds = new LngLatBounds()
  for (let at = 0; at < numbers.length; at += 2)
    bounds.extend((numbers as Position).slice(at, at + 2) as [number, number])
  return bounds.isEmpty() ? undefined : bounds
}

const listOf = (properties: object): HTMLElement =>
  element(
    'dl',
    ...Object.entries(properties).flatMap(([name, value]) => [element('dt', name), element('dd', `${value}`)]),
  )

const linkTo = ({ id, name }: Record<string, string>): HTMLElement =>
  Object.assign(element('a', `${name ?? id}`), { href: `${root}/japan/id/${id}` })

function draw(frame: HTMLElement, plan: MapPlan): void {
  const container = frame.appendChild(element('div'))
  const features = plan.building ? [plan.building] : (plan.points?.features ?? [])
  const map = new MapLibre({
    container,
    style: styleOf(plan, root),
    bounds: boundsOf(features.map(({ geometry }) => geometry)),
    fitBoundsOptions: {
      padding: Math.min(frame.clientWidth, frame.clientHeight) * (plan.building ? 0.3 : 0.1),
      maxZoom: plan.building ? 17.5 : 15,
    },
    minZoom: plan.building ? 16 : 0,
    maxZoom: 20,
    locale: plan.locale,
    attributionControl: false,
    cooperativeGestures: true,
    dragRotate: false,
    touchPitch: false,
  })
  map.touchZoomRotate.disableRotation()
  map.addControl(new NavigationControl({ showCompass: false })).addControl(new ScaleControl(), 'top-left')
  const credits = frame.appendChild(element('small'))
  map.on('idle', () => {
    const shown = plan.building ? map.queryRenderedFeatures({ layers: ['neighbours'] }) : []
    const all = new Set([plan.baseMap && plan.credit, ...shown.map(({ properties }) => properties.credit)])
    credits.textContent = [...all].filter(Boolean).sort().join(' | ')
  })

  const [layer, describe] = plan.building ? (['neighbours', linkTo] as const) : (['points', listOf] as const)
  map.on('click', layer, ({ lngLat, features: [feature] = [] }) => {
    if (feature) new Popup().setLngLat(lngLat).setDOMContent(describe(feature.properties)).addTo(map)
  })
  map.on('mouseenter', layer, () => map.getCanvas().style.setProperty('cursor', 'pointer'))
  map.on('mouseleave', layer, () => map.getCanvas().style.removeProperty('cursor'))
  map.once('load', () => frame.classList.add('drawn'))
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => map.setStyle(styleOf(plan, root)))
}

// Without WebGL, what the server drew stays.
if (document.createElement('canvas').getContext('webgl2'))
  for (const frame of document.querySelectorAll<HTMLElement>('.map'))
    draw(frame, JSON.parse(frame.querySelector('script')?.textContent ?? ''))
