import type { Source } from '../../../../generated/types.ts'

const LINE_BREAK = /[\r\n\u2028\u2029]/

/** A publisher's text on one line, so that it cannot pass for a line of ours. */
export const oneLine = (text: string): string =>
  LINE_BREAK.test(text) ? text.replace(/\s+/g, (space) => (LINE_BREAK.test(space) ? ' ' : space)) : text

/** `Label: value`, or nothing where there is no value. */
export const field = (label: string, value: string | number | null | undefined): string | false =>
  value !== null && value !== undefined && value !== '' && `${label}: ${oneLine(String(value))}`

export const joinLines = (...lines: (string | false | null | undefined)[]): string =>
  lines.filter((line) => typeof line === 'string').join('\n')

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

export function versionLine({ version, currentVersion }: Source): string {
  return `Version: ${version}${version === currentVersion ? '' : ` (the file is now at version ${currentVersion})`}`
}
