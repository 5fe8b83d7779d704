// set and remove in a terminal: the words, and the question.
import { type CommandContext, type Flags, type Report, UsageError, userPath } from '../commands/command.ts'
import { changeServer } from '../commands/edit/change.ts'
import { removeAll, removeServer } from '../commands/edit/remove.ts'
import { editsFrom } from '../commands/edit/typed-values.ts'
import { editOptions } from '../commands/table.ts'
import { realPath } from '../platform/paths.ts'

export function setCommand(
  context: CommandContext,
  [name, ...pairs]: [string, ...string[]],
  flags: Flags,
): Promise<Report> {
  const unset = ((flags.unset ?? []) as string[]).map(key => [key, null])
  if (pairs.length + unset.length === 0) throw new UsageError('set takes KEY=VALUE, or --unset KEY')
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

export async function removeCommand(context: CommandContext, name: string | undefined, flags: Flags): Promise<Report> {
  const options = editOptions(flags)
  if (!flags.all === !name) throw new UsageError('remove takes either a NAME or --all')
  if (name) return removeServer(context, name, options)
  if (options.inProject) throw new UsageError("to remove all of a project's servers, delete its .mcp.json")
  if (options.dryRun || flags.yes) return removeAll(context, options.dryRun === true)

  const { names, object } = (await removeAll(context, true)).json
  if (names.length === 0) return removeAll(context, false)
  const text = `${names.join(', ')}\nTheir stored secrets and permissions are deleted too. Type y to go on.`
  const answer = await context.prompter?.ask({ title: `Remove ${object}?`, text }, context.signal)
  if (typeof answer === 'object' && /^y(es)?$/i.test(answer.typed ?? '')) return removeAll(context, false)
  const why = answer ? '' : ` With no terminal to ask in, add --yes to remove ${object}.`
  return { ok: false, lines: [`Nothing was removed.${why}`], json: { names: [] } }
}
