import { Command, InvalidArgumentError, Option } from 'commander'
import { z } from 'zod'
import { modelSettings } from '../app/model-settings.ts'
import { pageSettings } from '../app/page-settings.ts'
import { storeSettings } from '../app/store-settings.ts'

/** Settings that few need are listed apart in the help, after the command's own flags. */
const HELP_GROUPS = Object.entries({
  'Storage:': storeSettings.omit({ data: true }),
  'Models:': modelSettings,
  'Pages:': pageSettings,
})

export const flagOf = (setting: string): string =>
  `--${setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`

export const variableOf = (setting: string): string =>
  `DAICHO${flagOf(setting).slice(1).replaceAll('-', '_').toUpperCase()}`

/** A command that takes some settings, each as a flag. */
export function commandWith(name: string, settings: z.ZodObject): Command {
  const command = new Command(name)
  for (const [setting, schema] of Object.entries(settings.shape)) {
    const fallback = z.safeParse(schema, undefined).data
    const flags = typeof fallback === 'boolean' ? flagOf(setting) : `${flagOf(setting)} <value>`
    const notes = [variableOf(setting), String(fallback ?? '') && `default ${fallback}`].filter(Boolean)
    const [group = 'Options:'] = HELP_GROUPS.find(([, { shape }]) => setting in shape) ?? []
    command.addOption(new Option(flags, `${schema.description} (${notes.join('; ')})`).helpGroup(group))
  }
  return command
}

function adviceFor(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type' && issue.expected === 'number') return 'Give a number, in digits alone.'
  if (issue.code === 'invalid_format' && issue.format === 'url')
    return 'Give a URL that starts with http:// or https://.'
  return issue.code === 'invalid_union' ? 'Give true or false.' : undefined
}

/** The settings in force: a flag, else its variable, else the default. */
export function settingsFrom<Settings extends z.ZodObject>(settings: Settings, flags: object): z.output<Settings> {
  const given = (setting: string): unknown =>
    Reflect.get(flags, setting) ?? (process.env[variableOf(setting)] || undefined)
  const values = Object.fromEntries(Object.keys(settings.shape).map((setting) => [setting, given(setting)]))
  const parsed = settings.safeParse(values, { error: adviceFor })
  if (parsed.success) return parsed.data
  throw new Error(parsed.error.issues.map(({ path, message }) => `${flagOf(String(path[0]))}: ${message}`).join('\n'))
}

/** For a name. A script's unset variable arrives as an empty one. */
export function filled(value: string): string {
  if (!value.trim()) throw new InvalidArgumentError('It is empty.')
  return value.trim()
}

/** For a flag that can be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]

/** File names and messages may hold control characters, which a terminal would obey. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ')
