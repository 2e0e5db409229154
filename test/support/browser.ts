import { execSync } from 'node:child_process'
import axe from 'axe-core'
import { chromium } from 'playwright-core'

/** Debian's Chromium. Playwright's own flags stop its background networking; maps are drawn in software. */
export const launchBrowser = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim(),
    args: ['--enable-unsafe-swiftshader'],
  })

/**
 * A tab on the site at `url`. `faults` gathers console errors and requests to any other origin, which are not sent.
 * `audit()` adds axe's serious findings on the page as it stands.
 */
export async function openTab(browser, url, options = {}) {
  const context = await browser.newContext({ baseURL: url, locale: 'en-US', ...options })
  const page = await context.newPage()
  const faults = []
  page.on('console', (message) => message.type() === 'error' && faults.push(`${page.url()}: ${message.text()}`))
  page.on('pageerror', (error) => faults.push(`${page.url()}: ${error.message}`))
  await context.route(
    (target) => target.origin !== new URL(url).origin,
    (route) => {
      faults.push(`outside request: ${route.request().url()}`)
      return route.abort()
    },
  )

  async function audit() {
    await page.evaluate(axe.source)
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"], preload: false })')
    for (const { id, nodes } of violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'))
      faults.push(`${page.url()}: axe ${id} at ${nodes.map(({ target }) => target).join(', ')}`)
  }
  return { page, faults, audit }
}

/** Clicks a link or button that loads a page, and audits that page. */
export const clicker = (page, audit) => async (role, name) => {
  await Promise.all([page.waitForEvent('load'), page.getByRole(role, { name, exact: true }).first().click()])
  await audit()
}
