import { siteSettings } from '../app/settings.ts'
import { withStores } from '../app/stores.ts'
import { commandWith, settingsFrom } from './command.ts'

export const restoreCommand = commandWith('restore', siteSettings)
  .description('Make a new site from a backup, on any stores.')
  .argument('<folder>', 'A folder that daicho backup wrote.')
  .action(async (folder: string, flags: object) => {
    const { restore } = await import('../storage/backup/restore.ts')
    const files = await withStores(settingsFrom(siteSettings, flags), (stores) => restore(stores, folder))
    console.log(`Restored the database and ${files} ${files === 1 ? 'file' : 'files'}.`)
  })
