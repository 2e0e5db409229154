import type { Feature, Point } from 'geojson'
import type { Child } from 'hono/jsx'
import { NotFound } from '../../../../../generated/problems.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { quoteName } from '../../../../tables/duckdb.ts'
import { Details, Empty, Section } from '../../components/index.ts'
import { MAP_ASSETS, MapView } from '../../maps/map-view.tsx'
import { counted, defineWords, formatNumber } from '../../words.ts'
import { FileFrame, Sheets } from '../resource/frame.tsx'
import type { OpenTable } from '../resource/open-file.ts'
import { coordinatesOf } from './coordinates.ts'

const useWords = defineWords({
  en: {
    map: 'Map of the rows',
    places: (count: number): string => counted(count, 'place'),
    from: (latitude: string, longitude: string): string => `From the columns ${latitude} and ${longitude}`,
    unplaced: (count: number): string => `${counted(count, 'row')} without a valid position`,
    first: (count: number): string => `The first ${formatNumber(count)} are drawn`,
    none: 'No row has a valid latitude and longitude.',
  },
  ja: {
    map: '行の位置を示す地図',
    places: (count) => `${formatNumber(count)} 地点`,
    from: (latitude, longitude) => `列「${latitude}」「${longitude}」から作成`,
    unplaced: (count) => `有効な位置のない行 ${formatNumber(count)} 件`,
    first: (count) => `先頭の ${formatNumber(count)} 地点を表示`,
    none: '有効な緯度と経度を持つ行がありません。',
  },
})

const MOST_POINTS = 5000

export async function mapPage(c: Exchange, file: OpenTable): Promise<Child> {
  const t = useWords(c)
  const { columns, rowCount } = file.schema
  const found = coordinatesOf(columns)
  if (!found) throw new NotFound('This table has no coordinates.')
  const [x, y] = [found.longitude, found.latitude].map((name) => `TRY_CAST(${quoteName(name)} AS DOUBLE)`)
  const labels = ['name', 'free text', 'category', 'identifier']
    .flatMap((role) => columns.filter((column) => column.role === role && column.nullCount < rowCount / 2))
    .slice(0, 4)
    .map(({ name }) => name)
  // 0, 0 is how many files say that the place is unknown.
  const valid = `FROM data WHERE abs(${x}) <= 180 AND abs(${y}) <= 90 AND (${x} <> 0 OR ${y} <> 0)`
  const cells = [x, y, `(SELECT count(*) ${valid})`, ...labels.map((name) => `left(${quoteName(name)}::VARCHAR, 80)`)]
  const sql = `SELECT ${cells.join(', ')} ${valid} LIMIT ${MOST_POINTS}`
  const { rows } = await invoke(
    'queryResource',
    { ...file.at, sql, max_rows: MOST_POINTS, max_bytes: 2e6 },
    c.var.context,
  )
  const placed = Number(rows[0]?.[2] ?? 0)
  const features = rows.map(
    ([longitude, latitude, , ...values]): Feature<Point> => ({
      type: 'Feature',
      geometry: { type: 'Point', coordinates: [Number(longitude), Number(latitude)] },
      properties: Object.fromEntries(labels.flatMap((name, index) => (values[index] ? [[name, values[index]]] : []))),
    }),
  )
  return (
    <FileFrame file={file} assets={MAP_ASSETS}>
      <Sheets schema={file.schema} />
      <Section title={t.places(placed)}>
        {placed > 0 ? (
          <MapView label={t.map} points={{ type: 'FeatureCollection', features }} />
        ) : (
          <Empty>{t.none}</Empty>
        )}
        <Details
          items={[
            t.from(found.latitude, found.longitude),
            placed < rowCount && t.unplaced(rowCount - placed),
            rows.length < placed && t.first(rows.length),
          ]}
        />
      </Section>
    </FileFrame>
  )
}
