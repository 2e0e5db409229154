/** Lets one caller go at a time, in the order in which they asked. */
export class Turns {
  #last: Promise<void> = Promise.resolve()

  /** Waits for a turn, and gives the function that ends it. */
  take(): Promise<() => void> {
    const previous = this.#last
    return new Promise((start) => {
      this.#last = new Promise((endTurn) => previous.then(() => start(endTurn)))
    })
  }
}
