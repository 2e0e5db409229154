import type { Position } from '../../record.ts'

/** Where the nodes that draw the wanted ways are, at 16 bytes each. A Map would take ten times that. */
export class NodePlaces {
  #ids = new Float64Array(1024)
  #count = 0
  #degrees = new Int32Array(0)

  want(ids: readonly number[]): void {
    if (this.#count + ids.length > this.#ids.length) {
      const grown = new Float64Array((this.#count + ids.length) * 2)
      grown.set(this.#ids)
      this.#ids = grown
    }
    this.#ids.set(ids, this.#count)
    this.#count += ids.length
  }

  /** Call once, after the last `want` and before the first `set`. */
  seal(): void {
    this.#ids = this.#ids.slice(0, this.#count).sort()
    this.#degrees = new Int32Array(this.#count * 2)
  }

  set(id: number, [longitude, latitude]: Position): void {
    const index = this.#indexOf(id)
    if (index < 0) return
    this.#degrees[index * 2] = Math.round(longitude * 1e7)
    this.#degrees[index * 2 + 1] = Math.round(latitude * 1e7)
  }

  /** Undefined when the extract was cut through the way. */
  line(ids: readonly number[]): Position[] | undefined {
    const line: Position[] = []
    for (const id of ids) {
      const index = this.#indexOf(id)
      const [longitude, latitude] = [this.#degrees[index * 2], this.#degrees[index * 2 + 1]]
      if (!longitude || !latitude) return undefined
      line.push([longitude / 1e7, latitude / 1e7])
    }
    return line
  }

  #indexOf(id: number): number {
    let [low, high] = [0, this.#count]
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((this.#ids[middle] ?? 0) < id) low = middle + 1
      else high = middle
    }
    return this.#ids[low] === id ? low : -1
  }
}
