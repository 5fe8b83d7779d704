// add: writes a server where the command line says, and offers its sign-in.
import { type CommandContext, type Flags, type Report, scopeOf } from '../commands/command.ts'
import { addServers } from '../commands/edit/add.ts'
import { folderMeant, projectMeant } from '../commands/trust.ts'
import type { Destination } from '../inventory/edit/edit.ts'
import { t, type Text } from '../language/text.ts'
import { type JsonObject, stringsIn } from '../platform/json/json.ts'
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

/** For words that went to the server's command, though they may have been meant for us. */
function argumentNotes(words: readonly string[], { args }: JsonObject): Text[] {
  const keptSeparator = words[0] !== '--' && stringsIn(args).includes('--')
  return [...misplacedOptions(words), ...(keptSeparator ? ['--'] : [])].map(
    option => t`note: ${option} after the command is taken as the command's own argument`,
  )
}

export async function addCommand(context: CommandContext, [key, ...words]: string[], flags: Flags): Promise<Report> {
  const destination = destinationOf(flags, context.host)
  const typed = settingsFrom(words, flags, context.host, destination === 'project' ? projectMeant(context) : undefined)
  refuseUnknownKeys(typed)
  const dryRun = flags['dry-run'] === true
  const added = await addServers(
    destination === 'project' ? { ...context, workspace: folderMeant(context) } : context,
    { [key!]: { ...typed, ...scopeKeys(context, flags) } },
    { destination, dryRun },
  )
  const report = destination === 'row' ? added : await withSetup(context, added, flags)
  const name = added.json.names[0]!
  const next = dryRun
    ? []
    : [...(await afterAdd(context, name, flags)), t`To check it: ${shellCommand(context.host, `doctor ${name}`)}`]
  return { ...report, lines: [...report.lines, ...argumentNotes(words, typed), ...next] }
}
