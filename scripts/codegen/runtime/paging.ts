interface Position {
  offset?: number
  page?: number
  cursor?: string
}

/** Yields the items of one page after another, from where `input` starts. */
export async function* paginate<Input extends object, Page extends object, Item>(
  input: Input,
  parameter: keyof Position,
  fetchPage: (input: Input) => Promise<Page>,
  itemsOf: (page: Page) => Item[],
): AsyncGenerator<Item, void> {
  let { offset = 0, page: number = 1 }: Position = input
  for (let next = input; ; ) {
    const page = await fetchPage(next)
    const items = itemsOf(page)
    yield* items
    offset += items.length
    number += 1

    const { total = Number.POSITIVE_INFINITY, cursor, source }: PageFacts = page
    if (parameter === 'cursor' ? !cursor : items.length === 0 || offset >= total) return
    // Later pages come from the version that the first did, even if the file is replaced meanwhile.
    next = { ...next, version: source?.version, [parameter]: { offset, page: number, cursor }[parameter] }
  }
}

interface PageFacts {
  total?: number
  cursor?: string | null
  source?: { version?: number }
}
