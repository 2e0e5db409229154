import type { ChartChoice, ChartData } from './chart-plan.ts'

const form = document.querySelector('#console') as HTMLFormElement
const editor = form.querySelector('textarea') as HTMLTextAreaElement

editor.spellcheck = false
editor.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) form.requestSubmit()
})

for (const button of document.querySelectorAll<HTMLButtonElement>('.column-names button')) {
  button.addEventListener('click', () => {
    editor.setRangeText(button.value, editor.selectionStart, editor.selectionEnd, 'end')
    editor.focus()
  })
}

async function keepDrawn(panel: HTMLElement): Promise<void> {
  const { drawChart } = await import('./draw-chart.ts')
  const data: ChartData = JSON.parse(panel.querySelector('script')?.textContent ?? '')
  const chosen = (): ChartChoice => {
    const [chart, x = '', y = ''] = [...panel.querySelectorAll('select')].map(({ value }) => value)
    return { chart: chart as ChartChoice['chart'], x, y }
  }
  let width = 0
  new ResizeObserver(() => {
    // Drawing changes the height, which is reported too.
    if (width !== panel.clientWidth) requestAnimationFrame(() => drawChart(panel, data, chosen()))
    width = panel.clientWidth
  }).observe(panel)
  panel.addEventListener('change', () => {
    drawChart(panel, data, chosen())
    const link = document.querySelector('#result .copyable code') as HTMLElement
    const [shared, own] = [new URL(link.textContent), new URL(location.href)]
    for (const url of [shared, own])
      for (const [name, value] of Object.entries(chosen())) url.searchParams.set(name, value)
    link.textContent = shared.href
    history.replaceState(null, '', own)
  })
}

const panel = document.querySelector<HTMLElement>('.chart')
if (panel) await keepDrawn(panel)
