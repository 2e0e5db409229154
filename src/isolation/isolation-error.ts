export type IsolationReason = 'busy' | 'deadline' | 'memory' | 'crash' | 'closed'

/** A task was refused or stopped from outside, as opposed to throwing an error of its own. */
export class IsolationError extends Error {
  override readonly name = 'IsolationError'
  readonly reason: IsolationReason

  constructor(reason: IsolationReason, message: string, options?: ErrorOptions) {
    super(message, options)
    this.reason = reason
  }
}
