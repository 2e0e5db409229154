import { acceptFiles } from './file/send-files.ts'

document.addEventListener('submit', (event) => {
  const question = (event.target as HTMLElement).dataset.confirm
  if (question && !confirm(question)) event.preventDefault()
})

let timer: ReturnType<typeof setTimeout> | undefined
let latest = 0

function watchJobs(): void {
  clearTimeout(timer)
  if (document.querySelector('#live [data-working]')) timer = setTimeout(refresh, 1000)
}

/** An upload changes a file's ETag. Its form takes the new one, unless someone has changed what the form holds. */
function adoptETag(page: Document): void {
  const [own, fresh] = [document, page].map((each) => each.querySelector<HTMLInputElement>('[name=etag]'))
  const rest = (tag: HTMLInputElement): string | undefined => tag.form?.innerHTML.replace(tag.outerHTML, '')
  if (own && fresh && rest(own) === rest(fresh)) own.value = fresh.value
}

/** Asks for this page again, and takes the part of it that jobs change. */
async function refresh(): Promise<void> {
  const turn = ++latest
  const html = await fetch(location.href).then(
    (reply) => reply.text(),
    () => '',
  )
  if (turn !== latest) return
  const page = new DOMParser().parseFromString(html, 'text/html')
  const [shown, fresh] = [document, page].map((each) => each.querySelector('#live'))
  if (fresh && shown?.innerHTML !== fresh.innerHTML) shown?.replaceWith(fresh)
  adoptETag(page)
  watchJobs()
}

const input = document.querySelector<HTMLInputElement>('.drop input')
if (input) acceptFiles(input, refresh)
watchJobs()
