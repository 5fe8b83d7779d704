// add: writes a server where the command line says, and offers its sign-in.
import { type CommandContext, type Flags, type Report, scopeOf } from '../commands/command.ts'
import { addServers } from '../commands/edit/add.ts'
import { folderMeant } from '../commands/trust.ts'
import type { Destination } from '../inventory/edit/edit.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { refuseUnknownKeys } from '../inventory/edit/setting-changes.ts'
import { settingsFrom } from '../commands/edit/typed-settings.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import type { Host } from '../platform/host.ts'
import { misplacedOptions } from './add-arguments.ts'
import { afterAdd } from './after-add.ts'
import { withSetup } from './setup.ts'

export function destinationOf({ scope }: Flags, { spansProfiles }: Host): Destination {
  if (scope === undefined) return spansProfiles ? 'serversFile' : 'row'
  return scopeOf({ scope }) === 'project' ? 'project' : 'serversFile'
}

/** What `--scope local` adds to a new server's settings. */
export function scopeKeys(context: CommandContext, flags: Flags): JsonObject {
  return scopeOf(flags) === 'local' ? { workspaces: [folderMeant(context)] } : {}
}

async function write(context: CommandContext, [name, ...words]: [string, ...string[]], flags: Flags): Promise<Report> {
  const destination = destinationOf(flags, context.host)
  const typed = settingsFrom(words, flags, context.host, { keepPaths: destination === 'project' })
  refuseUnknownKeys(typed)
  const options = { destination, dryRun: flags['dry-run'] === true }
  const report = await addServers(
    destination === 'project' ? { ...context, workspace: folderMeant(context) } : context,
    { [name]: { ...typed, ...scopeKeys(context, flags) } },
    options,
  )
  return destination === 'row' ? report : withSetup(context, report, flags)
}

export async function addCommand(context: CommandContext, words: [string, ...string[]], flags: Flags): Promise<Report> {
  const report = await write(context, words, flags)
  const [name = words[0]] = (report.json as { names?: string[] }).names ?? []
  const misplaced = misplacedOptions(words.slice(1))
  const signIn = flags['dry-run'] ? [] : await afterAdd(context, name, flags)
  return {
    ...report,
    lines: [
      ...report.lines,
      ...misplaced.map(option => `note: ${option} after the command is taken as the command's own argument`),
      ...signIn,
      `To check it: ${shellCommand(context.host, `doctor ${name}`)}`,
    ],
  }
}
