import type { Properties } from '../feature.ts'

export type Cells<Role extends string> = Partial<Record<Role, unknown>>

/** For each role, the headings that can fill it, best first. They are matched against `plainHeading`. */
export type Headings<Role extends string> = Record<Role, RegExp[]>

/** Lower case, without spaces, underscores, slashes or a unit in brackets: `建築時期\n（西暦）` is `建築時期`. */
export function plainHeading(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\((?:西暦|和暦|年度?|m2?|階|平方メートル|平米|世界測地系|10進法?|必須|任意)\)|[\s_()/]/g, '')
}

/** Under one of these, 名称, 住所 or 所有者 is not the building's. */
const OTHER_SUBJECT = /土地|敷地|管理|運営|法人|所有|設置|連絡|代表|申請|担当/
const MOST_HEADINGS_REMEMBERED = 10_000

export interface Columns<Role extends string> {
  /** The roles that these headings fill. */
  rolesIn(headings: string[]): Set<Role>
  cellsOf(properties: Properties): Cells<Role>
}

/** Finds cells by what their headings mean. Features need not all have the same properties. */
export function columnsBy<Role extends string>(roles: Headings<Role>): Columns<Role> {
  type Match = { role: Role; place: number } | null
  const entries = Object.entries<RegExp[]>(roles) as [Role, RegExp[]][]
  const known = new Map<string, Match>()

  function find(heading: string): Match | undefined {
    const plain = plainHeading(heading)
    const matches = entries.map(([role, patterns]) => ({ role, place: patterns.findIndex((each) => each.test(plain)) }))
    return matches.find(({ place }) => place >= 0)
  }

  /** In a header of two rows, the lower word serves when no heading matches whole. */
  function match(heading: string): Match {
    let found = known.get(heading)
    if (found !== undefined) return found
    const [, above = '', own] = /^(.+)[\s/]([^\s/]+)$/s.exec(heading) ?? []
    const underGroup = own && !OTHER_SUBJECT.test(above) ? find(own) : undefined
    found = find(heading) ?? (underGroup ? { ...underGroup, place: underGroup.place + entries.length } : null)
    if (known.size < MOST_HEADINGS_REMEMBERED) known.set(heading, found)
    return found
  }

  return {
    rolesIn: (headings) => new Set(headings.flatMap((heading) => match(heading)?.role ?? [])),
    cellsOf(properties) {
      const cells: Cells<Role> = {}
      const places: Partial<Record<Role, number>> = {}
      for (const heading in properties) {
        const found = match(heading)
        const cell = properties[heading]
        if (!found || cell === null || cell === '' || found.place >= (places[found.role] ?? Infinity)) continue
        cells[found.role] = cell
        places[found.role] = found.place
      }
      return cells
    },
  }
}

export const LATITUDE = [/緯度$/, /^(?:rep)?lat(?:itude)?$/, /^北緯$/]
export const LONGITUDE = [/経度$/, /^(?:rep)?(?:lng|lon|long|longitude)$/, /^東経$/]
export const MUNICIPALITY_CODE = [
  /^(?:所在地)?(?:全国)?(?:地方公共団体|市区?町村|行政区域|自治体|団体)コード$|^lgcode$/,
  /市区町村コード$/,
]
