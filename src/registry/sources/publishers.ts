import type { SourceDescription, SourceKind } from '../record.ts'

type Described = Omit<SourceDescription, 'format'>
type Terms = Pick<SourceDescription, 'licence' | 'licenceUrl'>

const CC_BY: Terms = { licence: 'CC BY 4.0', licenceUrl: 'https://creativecommons.org/licenses/by/4.0/' }

function publisher(kind: SourceKind, title: string, attribution: string, url: string, terms: Terms): Described {
  return { kind, title, attribution, url, ...terms, rank: null, date: null }
}

/** The kinds of file that only one body publishes, with the terms that it states for them all. */
export const PUBLISHERS = {
  plateau: publisher(
    'plateau',
    'PLATEAU 3D city model',
    '国土交通省 Project PLATEAU',
    'https://www.mlit.go.jp/plateau/',
    {
      licence: 'PLATEAU site policy (compatible with CC BY 4.0)',
      licenceUrl: 'https://www.mlit.go.jp/plateau/site-policy/',
    },
  ),
  osm: publisher('osm', 'OpenStreetMap', '© OpenStreetMap contributors', 'https://www.openstreetmap.org/copyright', {
    licence: 'ODbL 1.0',
    licenceUrl: 'https://opendatacommons.org/licenses/odbl/1-0/',
  }),
  gsi: publisher(
    'shelters',
    'GSI shelters and emergency sites',
    '国土地理院',
    'https://www.gsi.go.jp/bousaichiri/hinanbasho.html',
    {
      licence: 'GSI content terms (compatible with CC BY 4.0)',
      licenceUrl: 'https://www.gsi.go.jp/kikakuchousei/kikakuchousei40182.html',
    },
  ),
  // The licence of National Land Numerical Information differs by dataset and year, and some forbid commercial use.
  ksj: publisher(
    'facilities',
    'National Land Numerical Information',
    '国土交通省 国土数値情報',
    'https://nlftp.mlit.go.jp/ksj/',
    {
      licence: 'National Land Numerical Information terms of use',
      licenceUrl: 'https://nlftp.mlit.go.jp/ksj/other/agreement.html',
    },
  ),
  abr: publisher(
    'towns',
    'Address Base Registry towns',
    'デジタル庁 アドレス・ベース・レジストリ',
    'https://www.digital.go.jp/policies/base_registry_address',
    {
      licence: 'Address Base Registry terms of use (compatible with CC BY 4.0)',
      licenceUrl: 'https://www.digital.go.jp/policies/base_registry_address_tos',
    },
  ),
  geolonia: publisher(
    'towns',
    'Geolonia Japanese addresses',
    'Geolonia 住所データ',
    'https://geolonia.github.io/japanese-addresses/',
    CC_BY,
  ),
} satisfies Record<string, Described>

/** A layout that many bodies publish says nothing of its licence, so none is claimed. */
export function unknownPublisher(kind: SourceKind, fileName: string, body?: string): Described {
  const title = fileName.replace(/\.\w+$/, '')
  return {
    kind,
    title,
    attribution: body ?? fileName,
    url: null,
    licence: null,
    licenceUrl: null,
    rank: null,
    date: null,
  }
}
