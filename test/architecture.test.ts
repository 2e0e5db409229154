import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { expect, test } from 'vitest'

/** A folder may import only from those after it. docs/architecture.md lists them in this order. */
const LAYERS = [...readFileSync('docs/architecture.md', 'utf8').matchAll(/^\| `src\/(\w+)\/`/gm)].map(
  ([, name]) => name,
)

function importsUnder(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(folder, file))
  return files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, path]) => ({
      file,
      target: join(dirname(file), path),
    })),
  )
}

const layerOf = (path) => LAYERS.indexOf(path.split(sep)[1])

test('the architecture page lists every folder of src', () => {
  expect(LAYERS.toSorted()).toEqual(readdirSync('src').sort())
})

test('imports point down the list of layers', () => {
  expect(
    importsUnder('src').filter(({ file, target }) => target.startsWith('src') && layerOf(target) < layerOf(file)),
  ).toEqual([])
})

test('surfaces reach data through operations alone', () => {
  const intoStorage = importsUnder('src/surfaces').filter(({ target }) => target.startsWith(join('src', 'storage')))
  expect(intoStorage).toEqual([])
})

test('generated code imports nothing from outside itself', () => {
  expect(importsUnder('generated').filter(({ target }) => !target.startsWith('generated'))).toEqual([])
})
