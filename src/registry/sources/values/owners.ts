import { municipalities, municipalityByCode, prefectures } from '../../addresses/index.ts'
import { municipalitiesNamed } from '../../addresses/municipalities.ts'
import { foldSpelling } from '../../addresses/spelling.ts'
import { textOf } from './cells.ts'

const NATIONAL =
  /^(?:国|日本国|内閣府|衆議院|参議院|最高裁判所|会計検査院|(?:総務|法務|外務|財務|文部科学|厚生労働|農林水産|経済産業|国土交通|環境|防衛)省|(?:宮内|警察|国税|文化|林野|水産|気象|海上保安|消防|特許|金融|復興|デジタル)庁)$/
const PUBLIC_CORPORATION =
  /^(?:(?:地方)?独立行政法人|国立研究開発法人|[国公]立大学法人).|.(?:広域連合|事務組合|住宅供給公社|土地開発公社)$/
// Only these endings: 札幌市農業協同組合 starts with a city's name too, and is private.
const DEPARTMENT = /^(.+?[都道府県市区町村])(?:教育委員会|(?:上?下?水道|交通|企業|病院|消防|港湾)局)$/

function isLocalGovernment(name: string): boolean {
  const prefecture = prefectures().find((each) => name.startsWith(each.name))
  return name === prefecture?.name || municipalitiesNamed(foldSpelling(name.slice(prefecture?.name.length))).length > 0
}

/**
 * The owner that may be published: a government, or a corporation that law makes public. Anyone else may be a private
 * person, and is withheld. `alsoPublic` names the bodies that a mapping vouches for.
 */
export function publicOwner(cell: unknown, alsoPublic: readonly string[] = []): string | undefined {
  const written = textOf(cell)
  if (!written) return undefined
  if (alsoPublic.includes(written)) return written
  const name = written.normalize('NFKC').replace(/\s/g, '')
  if (NATIONAL.test(name) || PUBLIC_CORPORATION.test(name) || isLocalGovernment(name)) return name
  const government = DEPARTMENT.exec(name)?.[1]
  return government && isLocalGovernment(government) ? government : undefined
}

/** The government that a code stands for: a prefecture (130001), a municipality, or the city of a ward. */
export function governmentOf(code: string): string | undefined {
  if (/^\d\d000\d?$/.test(code)) return prefectures().find((each) => code.startsWith(each.code))?.name
  const place = municipalityByCode(code)
  const government = place?.cityCode ? municipalityByCode(place.cityCode) : place
  if (!government) return undefined
  // Two cities are called 府中市, and their portfolios must not mix.
  const shared = municipalities().some((other) => other !== government && other.name === government.name)
  return shared ? government.prefecture.name + government.name : government.name
}
