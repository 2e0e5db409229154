import { readFileSync } from 'node:fs'

/** The rows of a file of model-labelled questions in this folder. One that is held out is never tuned on. */
export function labelledRows(name) {
  const [header, ...rows] = readFileSync(new URL(name, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]])))
}
