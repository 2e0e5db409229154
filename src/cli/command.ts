import { Command, Option } from 'commander'
import { z } from 'zod'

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
    command.addOption(new Option(flags, `${schema.description} (${notes.join('; ')})`))
  }
  return command
}

/** The settings in force: a flag, else its variable, else the default. */
export function settingsFrom<Settings extends z.ZodObject>(settings: Settings, flags: object): z.output<Settings> {
  const given = (setting: string): unknown =>
    Reflect.get(flags, setting) ?? (process.env[variableOf(setting)] || undefined)
  const parsed = settings.safeParse(
    Object.fromEntries(Object.keys(settings.shape).map((setting) => [setting, given(setting)])),
  )
  if (parsed.success) return parsed.data
  throw new Error(parsed.error.issues.map(({ path, message }) => `${flagOf(String(path[0]))}: ${message}`).join('\n'))
}

/** For a flag that can be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]

/** File names and messages may hold control characters, which a terminal would obey. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ')
