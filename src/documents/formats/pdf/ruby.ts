import type { Run } from './runs.ts'
import { checkedGap, dropBetween } from './spacing.ts'

const KANA = /^[\u3041-\u30ff\s]+$/
// Ruby is set at about half the size of its base.
const MAX_RUBY_SIZE = 0.65

/**
 * A PDF does not mark ruby, and draws a reading in the middle of the word that it is for: 稠 ちゅう 密. This moves it to
 * a line of its own after that line. It is kept, as small kana may be something else.
 */
export function moveRubyAside(runs: Run[]): Run[] {
  const result: Run[] = []
  let aside: Run[] = []
  // The small kana since `base`, which are ruby if its line goes on after them.
  let small: Run[] = []
  let base: Run | undefined
  const add = (some: Run[]): void => {
    for (const run of some) result.push(run)
  }
  for (const run of runs) {
    if (base && run.first.size < base.last.size * MAX_RUBY_SIZE && KANA.test(run.text)) {
      small.push(run)
      continue
    }
    if (base && small.length > 0 && continues(base, run)) {
      for (const reading of small) aside.push({ ...reading, gap: aside.length === 0 ? '\n' : reading.gap && ' ' })
      run.gap = ''
    } else add(small)
    if (run.gap === '\n' && aside.length > 0) {
      add(aside)
      aside = []
    }
    result.push(run)
    small = []
    base = run
  }
  return result.concat(small, aside)
}

function continues({ last }: Run, { first }: Run): boolean {
  return checkedGap('\n', last, first, true) !== '\n' || (dropBetween(last, first) ?? 2) < 1.5
}
