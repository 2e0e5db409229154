/**
 * Word stores some ruby as a field that overlays the reading on its base: `EQ \o\ad(\s\up 9(とうきょう),東京)`.
 * Gives the base text of such an instruction, and '' for any other.
 */
export function rubyBase(instruction: string): string {
  if (!/^\s*EQ\s/i.test(instruction) || !instruction.includes('\\o')) return ''
  const code = instruction.trimEnd()
  // The separator follows the reading's closing bracket. An enclosed character, `\o\ac(○,印)`, has no reading.
  const separator = /\)[,;]/.exec(code) ?? /[,;]/.exec(code)
  if (!separator || !code.endsWith(')')) return ''
  const base = code.slice(separator.index + separator[0].length, -1)
  return base.includes('\\') ? '' : base
}
