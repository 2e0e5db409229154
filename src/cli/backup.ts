import { siteSettings } from '../app/settings.ts'
import { withExistingStores } from '../app/stores.ts'
import { commandWith, settingsFrom } from './command.ts'

export const backupCommand = commandWith('backup', siteSettings)
  .description('Copy the whole site into a folder. It can go on serving meanwhile.')
  .argument('<folder>', 'A new or empty folder.')
  .action(async (folder: string, flags: object) => {
    const { backUp } = await import('../storage/backup/back-up.ts')
    const settings = settingsFrom(siteSettings, flags)
    const { files, lacking } = await withExistingStores(settings, (stores) => backUp(stores, folder))
    console.log(`Backed up the database and ${files} ${files === 1 ? 'file' : 'files'} to ${folder}.`)
    if (lacking.length > 0)
      throw new Error(`The backup lacks these, which are missing or damaged. Run daicho check.\n${lacking.join('\n')}`)
  })
