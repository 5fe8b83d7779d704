// remove: one server, or all of them.
import { Allowances } from '../../consent/calls/allowances.ts'
import { foldersWithData } from '../../consent/folders/private-folder.ts'
import { TrustStore } from '../../consent/folders/trust-store.ts'
import type { ProjectEntry } from '../../consent/project-approval.ts'
import { Edit, type Saved } from '../../inventory/edit/edit.ts'
import { rowOf } from '../../inventory/edit/row-draft.ts'
import { allProfiles, describeLocation, isOurs } from '../../inventory/profile/profile.ts'
import type { Listed } from '../../inventory/resolve.ts'
import { t, type Text } from '../../language/text.ts'
import { shellCommand } from '../../platform/fix-commands.ts'
import type { Host } from '../../platform/host.ts'
import { count } from '../../platform/plural.ts'
import { shellWord } from '../../platform/shell-word.ts'
import { WINDOWS } from '../../platform/system.ts'
import { maySignIn } from '../../settings/spec.ts'
import type { CommandContext, Report } from '../command.ts'
import { backupNotes } from './backup-notes.ts'
import { type EditOptions, editReport } from './edit-report.ts'
import { find } from './find.ts'
import { credentialKeyOf, shareSignIn } from './sign-in-key.ts'

/** Takes back what the user has allowed these servers, and says what else is left of them. */
async function cleanUp(removed: readonly Listed[], saved: Saved, host: Host): Promise<Text[]> {
  const names = new Set(removed.map(({ name }) => name))
  const project = removed[0]?.origin.kind === 'project' ? (removed[0].entry as ProjectEntry).folder : undefined
  const taken = await new Allowances(host).remove(one => names.has(one.server) && one.project === project)
  if (project) await TrustStore.of(host.home).forgetEntry(project, removed[0]!.name, host)
  const folders = project ? [] : [...names].flatMap(name => foldersWithData(host.home, name))
  return [
    ...(taken.length > 0 ? [t`Took back the permissions for ${count(taken.length, 'tool')}`] : []),
    ...(await backupNotes(saved, names)),
    ...folders.map(folder => t`note: the server's data is kept in ${folder}`),
  ]
}

/** `others` are the servers that stay. */
function signInNote({ name, spec, origin }: Listed, others: readonly Listed[], host: Host): Text[] {
  if (origin.kind === 'project' || (spec && !maySignIn(spec))) return []
  const key = spec ? credentialKeyOf(spec) : name
  const sharing = others.flatMap(other => (spec && other.spec && shareSignIn(spec, other.spec) ? other.name : []))
  if (sharing.length > 0) return [t`Its sign-in is kept, since it is also that of ${[...new Set(sharing)].join(', ')}`]
  return [
    t`Its sign-in, if it has one, is kept. To sign out too, run: ${shellCommand(host, `logout ${shellWord(key, WINDOWS)}`)}`,
  ]
}

/** Removes a server from where it is written, with its permissions and the stored secrets that nothing else names. */
export async function removeServer(context: CommandContext, name: string, options: EditOptions = {}): Promise<Report> {
  const { dryRun = false } = options
  const [{ listed, notes, place, others }, saved] = await Edit.run(context, dryRun, async edit => {
    const list = await edit.list()
    const found = find(context, list, name, options)
    const draft = await edit.draftOf(found.listed)
    await draft.remove(found.listed)
    return { ...found, place: draft.place, others: list.filter(other => other !== found.listed) }
  })
  const details = [
    ...signInNote(listed, others, context.host),
    ...(dryRun ? [] : await cleanUp([listed], saved, context.host)),
    ...notes,
  ]
  return editReport({ action: 'remove', object: t`${name} from ${place}`, details }, saved, dryRun)
}

/** dsh 0.1 does not start with a row whose package is gone, so someone who is about to uninstall must hear of them. */
async function remainingRowNotes(host: Host): Promise<Text[]> {
  const withRows = (await allProfiles(host.home)).filter(({ rows }) => rows.some(isOurs))
  return withRows.map(({ name }) => {
    const command = shellCommand(host, `--dsh-profile ${name} remove --all`)
    return t`note: the profile ${name} still has rows. Before you uninstall, remove them too: ${command}`
  })
}

async function emptyServersFile(edit: Edit, host: Host): Promise<Emptied> {
  const draft = await edit.draftOf('serversFile')
  const removed = (await edit.list()).filter(({ origin }) => origin.kind === 'serversFile')
  for (const listed of removed) await draft.remove(listed)
  return {
    removed,
    object: t`${count(removed.length, 'server')} from ${draft.place}`,
    notes: await remainingRowNotes(host),
    ok: true,
  }
}

async function emptyProfile(edit: Edit): Promise<Emptied> {
  const { profile } = edit
  const rows = Map.groupBy(profile.rows.filter(isOurs), ({ file }) => file === profile.file)
  const [own = [], left = []] = [rows.get(true), rows.get(false)]
  const removed = (await edit.list()).filter(listed => own.some(({ node }) => node === rowOf(listed)?.row.node))
  const draft = edit.rowDraft()
  for (const row of own) draft.removeRow(row)
  const notes = left.map(row => t`remove by hand, before you uninstall: the row at ${describeLocation(row)}`)
  return { removed, object: t`${count(own.length, 'row')} from ${draft.place}`, notes, ok: left.length === 0 }
}

interface Emptied {
  readonly removed: readonly Listed[]
  readonly object: Text
  readonly notes: readonly Text[]
  readonly ok: boolean
}

/** Empties servers.json. For one profile it removes that profile's rows instead, since other profiles use servers.json too. */
export async function removeAll(
  context: CommandContext,
  dryRun: boolean,
): Promise<Report<{ names: string[]; object: Text }>> {
  const { host } = context
  const [{ removed, object, notes, ok }, saved] = await Edit.run(context, dryRun, edit =>
    host.spansProfiles ? emptyServersFile(edit, host) : emptyProfile(edit),
  )
  const details = [...(dryRun ? [] : await cleanUp(removed, saved, host)), ...notes]
  const report = editReport({ action: 'remove', object, details }, saved, dryRun)
  return { ...report, ok, json: { ...report.json, object, names: removed.map(({ name }) => name) } }
}
