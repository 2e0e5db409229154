import fc from 'fast-check'
import clipping from 'polygon-clipping'
import { expect, test } from 'vitest'
import { contains, distanceToWallM, shapeOf, sharedAreaM2 } from '../../src/registry/geometry/shape.ts'
import { at, box, point } from './made-up.ts'

const ring = (x, y, radii) => {
  const corners = radii.map((radius, index) => {
    const angle = (2 * Math.PI * index) / radii.length
    return [Math.round(x + radius * Math.cos(angle)), Math.round(y + radius * Math.sin(angle))]
  })
  return [...corners, corners[0]]
}

/** Star-shaped, on whole metres so that edges often touch, drawn either way round, and sometimes with a courtyard. */
const polygon = fc
  .tuple(
    fc.nat(30),
    fc.nat(30),
    fc.array(fc.integer({ min: 10, max: 30 }), { minLength: 4, maxLength: 9 }),
    fc.boolean(),
    fc.boolean(),
  )
  .map(([x, y, radii, reversed, hasHole]) => [
    reversed ? ring(x, y, radii).reverse() : ring(x, y, radii),
    ...(hasHole ? [ring(x, y, [3, 3, 3, 3])] : []),
  ])

const onGround = (rings) =>
  shapeOf({ type: 'Polygon', coordinates: rings.map((each) => each.map(([x, y]) => at(x, y))) })
const shoelace = (corners) =>
  corners.slice(1).reduce((sum, [x, y], index) => sum + (corners[index][0] * y - x * corners[index][1]) / 2, 0)

test('the shared area is that of the polygon which a clipping library builds', () => {
  const agrees = fc.property(polygon, polygon, (a, b) => {
    const expected = clipping
      .intersection(a, b)
      .flat()
      .reduce((sum, each) => sum + shoelace(each), 0)
    expect(Math.abs(sharedAreaM2(onGround(a), onGround(b)) - expected)).toBeLessThan(0.01 + expected / 1000)
  })
  fc.assert(agrees, { seed: 1, numRuns: 500 })
})

test('a courtyard is outside its building', () => {
  const shape = shapeOf({
    type: 'Polygon',
    coordinates: [...box(0, 0, 30, 30).coordinates, ...box(10, 10).coordinates],
  })
  expect(shape.areaM2).toBeCloseTo(800, 0)
  expect([point(5, 5), point(15, 15), point(35, 5)].map((each) => contains(shape, shapeOf(each)))).toEqual([
    true,
    false,
    false,
  ])
  expect(distanceToWallM(shape, shapeOf(point(33, 34)))).toBeCloseTo(5, 1)
})

test('an outline with no area is a point', () => {
  expect(shapeOf(box(0, 0, 10, 0))).toMatchObject({ areaM2: 0, longitude: expect.closeTo(at(5, 0)[0], 8) })
})
