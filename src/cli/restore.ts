import { onSiteOrNew, siteCommand } from './site.ts'

export const restoreCommand = siteCommand('restore')
  .description('Make a new site from a backup, on any stores.')
  .argument('<folder>', 'A folder that daicho backup wrote.')
  .action(async (folder: string, flags: object) => {
    const { restore } = await import('../storage/backup/restore.ts')
    const files = await onSiteOrNew(flags, (stores) => restore(stores, folder))
    console.log(`Restored the database and ${files} ${files === 1 ? 'file' : 'files'}.`)
  })
