// What every page gains from a script. Reading needs none of it.

async function copy(button: HTMLElement): Promise<void> {
  const code = button.closest('.copyable')?.querySelector('code')
  if (!code) return
  try {
    await navigator.clipboard.writeText(code.textContent)
  } catch {
    // Plain HTTP has no clipboard API.
    getSelection()?.selectAllChildren(code)
    if (!document.execCommand('copy')) return
  }
  button.dataset.label ??= button.textContent
  button.textContent = button.dataset.copied ?? ''
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ''), 2000)
}

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest<HTMLElement>('[data-copied]')
  if (button) void copy(button)
})

for (const time of document.querySelectorAll<HTMLTimeElement>('time[datetime*="T"]')) {
  const date = new Date(time.dateTime)
  // Swedish writes dates as ISO does.
  time.textContent = date.toLocaleDateString('sv')
  time.title = date.toLocaleString(document.documentElement.lang, { timeZoneName: 'short' })
}
