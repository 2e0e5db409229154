import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Command } from 'commander'
import { storeSettings } from '../app/store-settings.ts'
import { withStores } from '../app/stores.ts'
import type { Stores } from '../context/context.ts'
import { DATABASE_FILE } from '../storage/layout.ts'
import { commandWith, settingsFrom } from './command.ts'

/** For links that are printed where there is no request to take an address from: that of a plain `daicho serve`. */
export const LOCAL_URL = 'http://127.0.0.1:3000'

/** A command that takes the flags which say where a site is. */
export const siteCommand = (name: string): Command => commandWith(name, storeSettings)

/** Opening a mistyped folder would make an empty site in it. */
export function requireSite(flags: object): void {
  const { data, database } = settingsFrom(storeSettings, flags)
  if (!database && !existsSync(join(data, DATABASE_FILE)))
    throw new Error(`There is no site in ${resolve(data)}. Give its folder with --data.`)
}

/** Lends the stores to a command that can be a site's first. */
export const onSiteOrNew = <T>(flags: object, work: (stores: Stores) => Promise<T>): Promise<T> =>
  withStores(settingsFrom(storeSettings, flags), work)

/** Lends the stores of a site that exists. */
export const onSite: typeof onSiteOrNew = (flags, work) => {
  requireSite(flags)
  return onSiteOrNew(flags, work)
}
