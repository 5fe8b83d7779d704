// add: writes a server where the command line says, and offers its sign-in.
import { type CommandContext, type Flags, type Report, UsageError } from '../commands/command.ts'
import { addProjectServers } from '../commands/edit/add-to-project.ts'
import { addRow, addServers } from '../commands/edit/add.ts'
import { refuseUnknownKeys } from '../commands/edit/setting-changes.ts'
import { settingsFrom } from '../commands/edit/typed-settings.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import type { Host } from '../platform/host.ts'
import { misplacedOptions } from './add-arguments.ts'
import { afterAdd } from './after-add.ts'
import { withSetup } from './setup.ts'

type Destination = 'servers-file' | 'row' | 'project'

export function destinationOf({ scope }: Flags, { spansProfiles }: Host): Destination {
  if (scope === undefined) return spansProfiles ? 'servers-file' : 'row'
  if (scope === 'project') return 'project'
  if (scope === 'user' || scope === 'local' || scope === 'global') return 'servers-file'
  throw new UsageError('--scope is one of user, local and project')
}

/** The report's JSON has the new server's name in `names`. */
async function write(context: CommandContext, [name, ...words]: [string, ...string[]], flags: Flags): Promise<Report> {
  const { host } = context
  const options = { dryRun: flags['dry-run'] === true }
  const destination = destinationOf(flags, host)
  const settings = settingsFrom(words, flags, host, { keepPaths: destination === 'project' })
  refuseUnknownKeys(settings)
  if (destination === 'row') return addRow(context, name, settings, options)
  const report = await (destination === 'project'
    ? addProjectServers(context, { [name]: settings }, options)
    : addServers(context, { [name]: settings }, options))
  return withSetup(context, report, flags)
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
