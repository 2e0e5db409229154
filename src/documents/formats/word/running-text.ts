/** Headers and footers, each line once. A line with no letter in it is only a page number. */
export function runningText(lines: string[]): string[] {
  return [...new Set(lines.map((line) => line.trim()))].filter((line) => /\p{L}/u.test(line))
}
