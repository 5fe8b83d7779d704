// set in a terminal: from its words to changes.
import { type CommandContext, type Flags, type Report, UsageError, userPath } from '../commands/command.ts'
import { changeServer } from '../commands/edit/change.ts'
import { editsFrom } from '../commands/edit/typed-values.ts'
import { editOptions } from '../commands/table.ts'
import { t } from '../language/text.ts'
import { realPath } from '../platform/paths.ts'

export function setCommand(
  context: CommandContext,
  [name, ...pairs]: [string, ...string[]],
  flags: Flags,
): Promise<Report> {
  const unset = ((flags.unset ?? []) as string[]).map(key => [key, null])
  if (pairs.length + unset.length === 0) throw new UsageError(t`set takes KEY=VALUE, or --unset KEY`)
  const { changes, listChanges } = editsFrom(pairs)
  const inFull = (folders: readonly string[]): string[] =>
    folders.map(folder => (/^[~/]/.test(folder) ? folder : realPath(userPath(context, folder))))
  const workspaces = changes.workspaces !== undefined && { workspaces: inFull([changes.workspaces].flat().map(String)) }
  return changeServer(
    context,
    name,
    { ...Object.fromEntries(unset), ...changes, ...workspaces },
    {
      ...editOptions(flags),
      listChanges: listChanges.map(change =>
        change.key === 'workspaces' ? { ...change, items: inFull(change.items) } : change,
      ),
    },
  )
}
