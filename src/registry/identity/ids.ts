import { RegistryError } from '../registry-error.ts'

const FIRST_NUMBER = 1_000_000
const LAST_NUMBER = 99_999_999

export const ID_PATTERN = /^DNK-JP-\d{2}-\d{8}$/

export const formatId = (prefectureCode: string, digits: string): string => `DNK-JP-${prefectureCode}-${digits}`
export const digitsOf = (id: string): string => id.slice(-8)

/** Takes a prefecture's next ID. The counters only ever rise, so no ID is given twice. */
export function nextId(counters: Record<string, number>, prefectureCode: string): string {
  const number = (counters[prefectureCode] ?? FIRST_NUMBER - 1) + 1
  if (number > LAST_NUMBER) throw new RegistryError(`Prefecture ${prefectureCode} has used all of its IDs.`)
  counters[prefectureCode] = number
  return formatId(prefectureCode, String(number).padStart(8, '0'))
}
