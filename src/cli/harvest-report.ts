import { Tally } from './tally.ts'

interface HarvestReport {
  add(name: string, outcome: { status: string; message?: string }): void
  finish(): void
}

/** There are thousands of datasets or links, so only withdrawals and outcomes with a message get a line. */
export function harvestReport(things: string, flags: { json?: boolean }): HarvestReport {
  const tally = new Tally(things, flags)
  const summary = (): string => `${things}: ${tally.counts || 'none'}.`
  return {
    add(name, outcome) {
      const { status, message } = outcome
      tally.add(status, outcome, message ? `${name}: ${message}` : status === 'withdrawn' ? name : undefined)
      tally.show(summary())
    },
    finish: () => tally.finish(summary()),
  }
}
