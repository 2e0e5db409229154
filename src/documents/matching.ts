import { normalize } from '../text/normalize.ts'
import { tokenize } from '../text/tokens.ts'

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ーｰﾞﾟ]/u.source
const LAYOUT_GAP = new RegExp(`[^\\S\\t](?:(?<=${UNSPACED}.)[^\\S\\t]*|[^\\S\\t]*(?=${UNSPACED}))`, 'gsu')

/**
 * The search tokens of a document's text, joined by spaces. A line break or a space beside a Japanese character is
 * layout, and may be in the middle of a word. A tab parts the cells of a table, and stays.
 */
export const tokensOf = (text: string): string => tokenize(text.replace(LAYOUT_GAP, '')).join(' ')

/** Titles, outermost first, a line each, with case, width and spaces left out of account. */
export const headingKey = (titles: string[]): string =>
  titles.map((title) => normalize(title).replace(/\s/g, '')).join('\n')
