// rename: gives a server another name, and takes along all that is kept under the old one.
import { Allowances } from '../../consent/calls/allowances.ts'
import { PROJECT_FILE } from '../../consent/folders/folder.ts'
import { renamePrivateFolders } from '../../consent/folders/private-folder.ts'
import { copyBaselines } from '../../consent/tool-changes/copy-baselines.ts'
import { Fault, TextError } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { Edit } from '../../inventory/edit/edit.ts'
import { nameTaken } from '../../inventory/edit/json-draft.ts'
import { type SettingChanges, withChanges } from '../../inventory/edit/setting-changes.ts'
import { clauses, t } from '../../language/text.ts'
import { idForAllowances } from '../../settings/identity.ts'
import { SERVER_NAME, type Spec } from '../../settings/schema.ts'
import { maySignIn } from '../../settings/spec.ts'
import { type CommandContext, type Report, UsageError } from '../command.ts'
import { namesInUse } from './add.ts'
import { editReport } from './edit-report.ts'
import { find, findAgain } from './find.ts'

const TOOL_LISTS = ['includeTools', 'excludeTools', 'alwaysLoadTools', 'allowTools', 'askTools'] as const

/** What keeps the settings' meaning under the new name. */
function changesFor(spec: Spec, name: string): SettingChanges {
  const prefix = `mcp__${spec.serverName}__`
  const lists = TOOL_LISTS.filter(key => spec[key]?.some(glob => glob.startsWith(prefix)))
  const key = spec.oauth.credentialKey ?? spec.serverName
  return {
    ...Object.fromEntries(lists.map(list => [list, spec[list]!.map(glob => glob.replace(prefix, `mcp__${name}__`))])),
    // The sign-in stays under its key, so that it is kept on every machine that shares the file.
    ...(maySignIn(spec) && { 'oauth.credentialKey': key === name ? null : key }),
  }
}

export async function renameServer(
  context: CommandContext,
  old: string,
  name: string,
  dryRun = false,
): Promise<Report> {
  const { home, cwd } = context.host
  if (!SERVER_NAME.test(name))
    throw new UsageError(t`"${excerpt(name, 64)}" is not a name: use 1 to 32 of A-Z, a-z, 0-9, _ and -`)
  const [{ before, after, notes }, saved] = await Edit.run(context, dryRun, async edit => {
    const list = await edit.list()
    const named = list.filter(other => other.name === old)
    if (named.length > 0 && named.every(({ origin }) => origin.kind === 'project'))
      throw new Fault(
        'invalid-config',
        t`${old} is in this folder's ${PROJECT_FILE}`,
        t`rename it there, and approve it`,
      )
    const found = find(context, list, old, {})
    const { listed } = found
    if (namesInUse(list, 'serversFile').some(other => other.name === name)) throw nameTaken(name)
    if (!listed.spec) throw listed.fault ?? new TextError(t`${old} was ${clauses(listed.notes)}, so rename it by hand.`)
    const draft = await edit.draftOf(listed)
    await draft.put(listed, withChanges(await draft.read(listed), changesFor(listed.spec, name)))
    await draft.rename(listed, name)
    // Before the save, or a running dsh would trust the first list that it sees under the new name.
    if (!dryRun) await copyBaselines(home, old, name)
    return { before: listed.spec, after: findAgain(await edit.list(), listed, name)!.spec!, notes: found.notes }
  })
  if (!dryRun) {
    await new Allowances(context.host).move(idForAllowances(before, cwd), {
      server: name,
      serverId: idForAllowances(after, cwd),
    })
    await renamePrivateFolders(home, old, name)
  }
  const details = [
    t`Its tools are now called mcp__${name}__…, so change any preset, hook or script that names them.`,
    ...notes,
  ]
  return editReport({ action: 'rename', object: t`${old} to ${name}`, details }, saved, dryRun)
}
