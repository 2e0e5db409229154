// Runs in the browser.
import { isHidden } from '../../../../text/hidden-files.ts'

interface Chosen {
  file: File
  /** The folders that it was dropped in, which become its sections. */
  section: string[]
}

async function filesIn(entry: FileSystemEntry, section: string[]): Promise<Chosen[]> {
  if (isHidden(entry.name)) return []
  if (entry.isFile)
    return [{ file: await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)), section }]
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const found: Chosen[] = []
  // A folder is listed a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail))
    if (batch.length === 0) return found
    for (const child of batch) found.push(...(await filesIn(child, [...section, entry.name])))
  }
}

async function droppedFiles({ items }: DataTransfer): Promise<Chosen[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()]
    return entry?.isDirectory ? filesIn(entry, []) : file ? [{ file, section: [] }] : []
  })
  return (await Promise.all(found)).flat()
}

/** Resolves to what went wrong, if anything did. `fetch` cannot report how much has been sent. */
function send(
  { file, section }: Chosen,
  settings: DOMStringMap,
  bar: HTMLProgressElement,
): Promise<string | undefined> {
  if (file.size > Number(settings.limit)) return Promise.resolve(settings.tooLarge)
  const query = new URLSearchParams([['name', file.name], ...section.map((folder) => ['section', folder])])
  const request = new XMLHttpRequest()
  request.open('POST', `${document.documentElement.dataset.root}${settings.to}?${query}`)
  request.setRequestHeader('Content-Type', 'application/octet-stream')
  request.responseType = 'json'
  request.upload.addEventListener('progress', ({ loaded, total }) => Object.assign(bar, { max: total, value: loaded }))
  return new Promise((done) => {
    request.addEventListener('loadend', () =>
      done(request.status === 202 ? undefined : (request.response?.detail ?? settings.lost)),
    )
    request.send(file)
  })
}

/** Sends the files that are chosen with `input` or dropped on the page, one after another. */
export function acceptFiles(input: HTMLInputElement, onSent: () => Promise<void>): void {
  const list = document.querySelector('.uploads') as HTMLElement
  let queue = Promise.resolve()

  function enqueue(chosen: Chosen): void {
    const line = list.appendChild(document.createElement('li'))
    const bar = Object.assign(document.createElement('progress'), { value: 0, ariaLabel: chosen.file.name })
    line.className = 'working'
    line.append(bar, chosen.file.name)
    queue = queue.then(async () => {
      const fault = await send(chosen, input.dataset, bar)
      if (fault) {
        line.className = 'notice danger'
        line.textContent = `${chosen.file.name}: ${fault}`
      } else {
        await onSent()
        line.remove()
      }
    })
  }

  input.addEventListener('change', () => {
    for (const file of input.files ?? []) enqueue({ file, section: [] })
    input.value = ''
  })
  // The whole page takes a drop, since a browser would leave it to open a file that missed the mark.
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, async (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      input.parentElement?.classList.toggle('over', type === 'dragover')
      if (type !== 'drop') return
      for (const chosen of (await droppedFiles(event.dataTransfer)).slice(0, input.multiple ? undefined : 1))
        enqueue(chosen)
    })
  }
  addEventListener('beforeunload', (event) => list.querySelector('progress') && event.preventDefault())
}
