/** Folds the differences that a reader ignores: width, case, and compatibility forms such as Kangxi radicals. */
export function normalize(text: string): string {
  return text.normalize('NFKC').toLowerCase()
}
