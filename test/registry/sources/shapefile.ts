import iconv from 'iconv-lite'

/** The .shp and .dbf of some points, each `[east, north, name]`, with the names in Shift_JIS under the heading NM. */
export function pointShapefile(points) {
  const shp = Buffer.alloc(100 + points.length * 28)
  shp.writeInt32BE(9994, 0)
  shp.writeInt32BE(shp.length / 2, 24)
  shp.writeInt32LE(1000, 28)
  shp.writeInt32LE(1, 32)
  const dbf = Buffer.alloc(65 + points.length * 41, ' ').fill(0, 0, 64)
  dbf.writeUInt8(3, 0)
  dbf.writeUInt32LE(points.length, 4)
  dbf.writeUInt16LE(65, 8)
  dbf.writeUInt16LE(41, 10)
  dbf.write('NM', 32)
  dbf.write('C', 43)
  dbf.writeUInt8(40, 48)
  dbf.writeUInt8(13, 64)
  for (const [index, [east, north, name]] of points.entries()) {
    const at = 100 + index * 28
    shp.writeInt32BE(index + 1, at)
    shp.writeInt32BE(10, at + 4)
    shp.writeInt32LE(1, at + 8)
    shp.writeDoubleLE(east, at + 12)
    shp.writeDoubleLE(north, at + 20)
    iconv.encode(name, 'cp932').copy(dbf, 66 + index * 41)
  }
  return { shp, dbf }
}

export const ZONE_IX =
  'PROJCS["JGD_2011_Japan_Zone_9",GEOGCS["GCS_JGD_2011",DATUM["D_JGD_2011",SPHEROID["GRS_1980",6378137.0,298.257222101]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",0.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",139.8333333333333],PARAMETER["Scale_Factor",0.9999],PARAMETER["Latitude_Of_Origin",36.0],UNIT["Meter",1.0]]'
