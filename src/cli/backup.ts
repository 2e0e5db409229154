import { onSite, siteCommand } from './site.ts'

export const backupCommand = siteCommand('backup')
  .description('Copy the whole site into a folder. It can go on serving meanwhile.')
  .argument('<folder>', 'A new or empty folder.')
  .action(async (folder: string, flags: object) => {
    const { backUp } = await import('../storage/backup/back-up.ts')
    const { files, lacking } = await onSite(flags, (stores) => backUp(stores, folder))
    console.log(`Backed up the database and ${files} ${files === 1 ? 'file' : 'files'} to ${folder}.`)
    if (lacking.length > 0)
      throw new Error(`The backup lacks these, which are missing or damaged. Run daicho check.\n${lacking.join('\n')}`)
  })
