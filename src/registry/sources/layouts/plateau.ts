import { municipalityByCode, parseAddress } from '../../addresses/index.ts'
import type { SourceItem, SourceRecord } from '../../record.ts'
import { type Feature, type Layout, type Properties, type Sample, skip } from '../feature.ts'
import { PUBLISHERS } from '../publishers.ts'
import { defined, measuresOf, textOf, yearOf } from '../values/cells.ts'
import { columnsBy } from '../values/columns.ts'
import { place } from '../values/geometry.ts'
import { isInsideBuilding, structureOf, typeOf } from '../values/vocabulary.ts'

/** Each year's specification, and each converter, has its own names. Converters put a path before them. */
const HEADINGS = {
  id: [/buildingid$|建物id$/],
  branch: [/branchid$|枝番$/],
  gmlId: [/^gml:?id$|^id$/],
  name: [/^(?:gml:?)?name$/, /^(?:gen:?)?(?:建物)?名称$/],
  address: [/^(?:bldg:?)?address$|localityname$|^住所$/],
  usage: [/^(?:bldg:?)?usage$/, /^(?:建物)?用途$/],
  yearBuilt: [/yearofconstruction$|^建築年$/],
  floorsAbove: [/storeysaboveground$|^地上階数$/],
  floorsBelow: [/storeysbelowground$|^地下階数$/],
  heightM: [/measuredheight$|^計測高さ$/],
  floorAreaM2: [/totalfloorarea$|延べ?床面積$/],
  structure: [/buildingstructuretype$|構造種別$/],
  city: [/(?:^|:|attribute)city(?:code)?$/],
  townGroup: [/区市町村コード.?大字・町コード.?町・丁目コード$/],
  surveyYear: [/surveyyear$|調査年$/],
  creationDate: [/creationdate$/],
}

/** The standard code lists Building_usage and buildingStructureType. "Other" and "unknown" are left out. */
// biome-ignore format: a table
const CODES: Record<string, string> = {
  401: '業務施設', 402: '商業施設', 403: '宿泊施設', 404: '商業系複合施設', 411: '住宅', 412: '共同住宅',
  413: '店舗等併用住宅', 414: '店舗等併用共同住宅', 415: '作業所併用住宅', 421: '官公庁施設', 422: '文教厚生施設',
  431: '運輸倉庫施設', 441: '工場', 451: '農林漁業用施設', 452: '供給処理施設', 453: '防衛施設',
  601: '木造・土蔵造', 602: '鉄骨鉄筋コンクリート造', 603: '鉄筋コンクリート造', 604: '鉄骨造', 605: '軽量鉄骨造',
  606: 'レンガ造・コンクリートブロック造・石造', 610: '非木造',
}

function decoded(cell: unknown): string | undefined {
  const text = textOf(cell)
  return text && (CODES[text] ?? text)
}

function parsed(value: unknown): unknown {
  if (typeof value !== 'string' || !/^(?:\[["{]|\{")/.test(value)) return value
  try {
    return JSON.parse(value)
  } catch {
    return value
  }
}

/** Converters keep attribute groups as nested objects, or as JSON in a string. The outermost value of a name wins. */
function flattened(properties: Properties, depth = 0): Properties {
  let flat = properties
  for (const key in properties) {
    const value = parsed(properties[key])
    if (typeof value !== 'object' || value === null || depth > 2) continue
    const first: unknown = Array.isArray(value) ? value[0] : value
    const isGroup = typeof first === 'object' && first !== null
    // A group's own "name" or "id" is a river's or an attribute's, not the building's.
    const { name: _name, id: _id, ...inner } = isGroup ? flattened({ ...first }, depth + 1) : ({} as Properties)
    flat = { ...inner, ...flat, [key]: isGroup ? null : first }
  }
  return flat
}

const codeIn = (text: string | undefined): string | undefined =>
  text && /^\d{5}/.test(text) ? municipalityByCode(text.slice(0, 5))?.code : undefined

function startReading({ area, project }: Sample): (feature: Feature, number: number) => SourceItem {
  const columns = columnsBy(HEADINGS)
  return (feature, number) => {
    const cells = columns.cellsOf(flattened(feature.properties))
    const buildingId = textOf(cells.id)
    // Buildings that were surveyed as one share an ID, and differ by branch.
    const branch = Number(cells.branch) > 1 ? `-${cells.branch}` : ''
    const sourceRecordId = buildingId ? buildingId + branch : (textOf(cells.gmlId ?? feature.id) ?? `feature/${number}`)
    const { geometry, repair } = place(feature.geometry, project)
    if (!geometry) return skip(sourceRecordId, repair ? 'coordinates outside Japan' : 'no footprint')

    const name = textOf(cells.name)
    const tenant = name && isInsideBuilding(name) ? name : undefined
    const address = textOf(cells.address)?.replace(/^日本\s*/, '')
    const townGroup = textOf(cells.townGroup)
    const stated = codeIn(textOf(cells.city)?.padStart(5, '0')) ?? codeIn(townGroup) ?? codeIn(buildingId) ?? area
    return defined<SourceRecord>({
      kind: 'building',
      sourceRecordId,
      date: (yearOf(cells.surveyYear) ?? yearOf(cells.creationDate))?.toString(),
      identifiers: buildingId ? [`plateau:${sourceRecordId}`] : undefined,
      municipalityCode: address ? (parseAddress(address, stated).municipality?.code ?? stated) : stated,
      geometry,
      fields: defined({
        name: tenant ? undefined : name,
        address,
        type: typeOf(decoded(cells.usage)),
        structure: structureOf(decoded(cells.structure)),
        ...measuresOf(cells),
      }),
      townGroup,
      venue: tenant ? { kind: 'public-facility', name: tenant } : undefined,
      repair,
    })
  }
}

/** PLATEAU's buildings, from CityGML or from any export that keeps its attribute names. */
export const plateau: Layout = (sample) => {
  const columns = columnsBy(HEADINGS)
  const recognised = sample.features.some(({ properties }) => {
    const flat = flattened(properties)
    const id = textOf(columns.cellsOf(flat).id)
    return id?.includes('-bldg-') || Object.keys(flat).some((key) => /measuredHeight$|^gml:id$/i.test(key))
  })
  if (!recognised) return undefined
  const date = /(?<!\d|bldg-)20[2-9]\d(?!\d)/.exec(sample.fileName)?.[0] ?? null
  return { description: { ...PUBLISHERS.plateau, date }, start: () => startReading(sample) }
}
