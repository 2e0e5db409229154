import { printable } from './command.ts'
import { onSite, siteCommand } from './site.ts'

async function run(flags: { sweep?: true; json?: true }): Promise<void> {
  const { checkSite, sweepStrays } = await import('../ingest/check/check-site.ts')
  const report = await onSite(flags, async (stores) => {
    const checked = await checkSite(stores)
    // A damaged database may have forgotten files that are still wanted.
    if (!flags.sweep || checked.problems.length > 0) return { ...checked, swept: 0 }
    return { ...checked, strays: 0, swept: await sweepStrays(stores) }
  })
  const { files, strays, swept, problems } = report
  if (problems.length > 0) process.exitCode = 1
  if (flags.json) return console.log(JSON.stringify(report))
  for (const problem of problems) console.log(printable(problem))
  console.log(`Files read: ${files}. ${problems.length > 0 ? `Problems: ${problems.length}.` : 'The site is whole.'}`)
  if (strays > 0) console.log(`Files that nothing needs: ${strays}. --sweep removes them.`)
  if (swept > 0) console.log(`Files removed, which nothing needed: ${swept}.`)
}

export const checkCommand = siteCommand('check')
  .description('Check the database and read every stored file. Exits with 1 if any is lost or damaged.')
  .option('--sweep', 'If all is well, remove the stored files that nothing needs.')
  .option('--json', 'Print the result as JSON.')
  .action(run)
