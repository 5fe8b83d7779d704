// trust and untrust, and the approval of a workspace's own servers.
import { stat } from 'node:fs/promises'
import { Fault, type FaultView, TextError } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import type { Host } from '../platform/host.ts'
import { realPath } from '../platform/paths.ts'
import { count } from '../platform/plural.ts'
import { ignore } from '../platform/time.ts'
import { Allowances } from '../consent/calls/allowances.ts'
import { projectFolderOf, shownFolder } from '../consent/folders/folder.ts'
import { joined, t, type Text, type Words } from '../language/text.ts'
import { type Approval, approvalOf, decideOnEntry, entryLines } from '../consent/project-approval.ts'
import type { ProjectEntry } from '../consent/project-approval.ts'
import { checkoutOf } from '../platform/repository.ts'
import { TrustStore } from '../consent/folders/trust-store.ts'
import { type CommandContext, type Report, userPath } from './command.ts'

type FolderContext = Pick<CommandContext, 'host' | 'workspace'>

/** The folder that the user names, or else the one that they are in. */
export function folderMeant(context: FolderContext, path = '.'): string {
  return realPath(userPath(context, path))
}

/** The folder whose .mcp.json the user means. */
export function projectMeant(context: FolderContext, path?: string): string {
  return projectFolderOf(folderMeant(context, path))
}

export async function trust(context: FolderContext, path?: string): Promise<Report> {
  const folder = folderMeant(context, path)
  if (!(await stat(folder).catch(ignore))?.isDirectory())
    throw new Fault('invalid-config', t`${shownFolder(folder)} is not a folder`, t`give the path of the workspace`)
  await TrustStore.of(context.host.home).decideFolder(folder, true, context.host)
  const lines = [
    t`Trusted ${shownFolder(folder)}`,
    checkoutOf(folder)
      ? t`Local servers without a cwd now start there, in the folders below it that are of the same repository, and in that repository's worktrees.`
      : t`Local servers without a cwd now start there. It is in no git repository, so the folders below it are not included.`,
  ]
  return { ok: true, lines, json: { folder, trusted: true } }
}

export async function untrust(context: FolderContext, path = '.'): Promise<Report> {
  const store = TrustStore.of(context.host.home)
  await store.reload()
  // A trusted path may have become a link since.
  const typed = userPath(context, path)
  const folder = store.decisions.folders.some(decision => decision.folder === typed) ? typed : realPath(typed)
  const wasTrusted = store.trusts(folder) === true || store.trusts(realPath(typed)) === true
  const withdrawn = store.approvalsUnder(folder).map(({ name }) => name)
  for (const each of new Set([folder, realPath(typed)])) await store.decideFolder(each, false, context.host)
  await new Allowances(context.host).remove(({ project, server }) => project === folder && withdrawn.includes(server))
  const lines = [
    t`${shownFolder(folder)} ${wasTrusted ? t`is no longer trusted` : t`was not trusted, and stays so`}`,
    t`Local servers that need the folder do not run there, and you are not asked again. Others start in a private folder, and can still reach any file by its full path.`,
    ...(withdrawn.length > 0 ? [t`No longer approved there: ${withdrawn.join(', ')}`] : []),
  ]
  return { ok: true, lines, json: { folder, trusted: false, withdrawn } }
}

async function entriesIn(folder: string): Promise<ProjectEntry[]> {
  return (await import('../inventory/sources/project-file.ts')).readProjectFile(folder)
}

/** Approves exactly this entry, and answers with the whole of it. */
async function approveEntry(host: Host, entry: ProjectEntry): Promise<Report> {
  const { folder, name, spec, settings, variables } = entry
  if (spec instanceof Fault) throw spec
  await decideOnEntry(host, entry, true)
  const lines = [t`Approved ${name} for ${shownFolder(folder)}`, ...entryLines(entry).map(line => joined(['  ', line]))]
  return { ok: true, lines, json: { server: name, folder, approved: { settings, variables } } }
}

/** The file can change between `get` and `approve`, as by a pull or the model's own edit. */
export async function approveUnlessChanged(host: Host, entry: ProjectEntry): Promise<Report> {
  const { folder, name, digest, settings, variables } = entry
  const store = TrustStore.of(host.home)
  if ((store.shownDigest(folder, name) ?? digest) === digest) return approveEntry(host, entry)
  await store.recordShown(entry, host)
  const lines = [
    t`${name} has changed since you read it, and is not approved. It is now:`,
    ...entryLines(entry).map(line => joined(['  ', line])),
    t`To approve this, run approve ${name} again.`,
  ]
  return { ok: false, lines, json: { server: name, folder, approved: null, entry: { settings, variables, digest } } }
}

/** For a front end that has shown an entry of `listTrust`. It refuses if the file says something else by now. */
export async function approveShownEntry(
  { host }: FolderContext,
  { folder, name, digest }: Pick<ProjectServerView, 'folder' | 'name' | 'digest'>,
): Promise<Report> {
  const entry = (await entriesIn(realPath(folder))).find(one => one.name === name && one.digest === digest)
  if (entry) return approveEntry(host, entry)
  throw new Fault('not-approved', t`${excerpt(name, 64)} has changed since it was shown`, t`read it again`)
}

export async function withdrawApproval(context: FolderContext, name: string, path?: string): Promise<Report> {
  const folder = projectMeant(context, path)
  const store = TrustStore.of(context.host.home)
  await store.reload()
  const shown = t`${excerpt(name, 64)} in ${shownFolder(folder)}`
  const decision = store.decisionOn(folder, name)
  if (!decision) throw store.problem ?? new TextError(t`You have not approved a server ${shown}.`)
  await store.decideEntry({ ...decision, folder, approved: false }, context.host)
  await new Allowances(context.host).remove(({ project, server }) => project === folder && server === name)
  return { ok: true, lines: [t`${shown} is no longer approved`], json: { server: name, folder, approved: null } }
}

export interface ProjectServerView extends Pick<ProjectEntry, 'folder' | 'name' | 'digest' | 'settings' | 'variables'> {
  readonly approval: Approval
  /** Why it cannot be approved. */
  readonly fault?: FaultView<Text>
}

export interface TrustView {
  readonly folders: readonly {
    readonly folder: string
    readonly trusted: boolean
    readonly coversRepository: boolean
  }[]
  readonly projectServers: readonly ProjectServerView[]
}

const APPROVAL_TEXTS: Record<Approval, Words> = {
  approved: t`approved`,
  refused: t`not allowed`,
  changed: t`changed, and waits for approval`,
  new: t`waits for approval`,
}

/** The user's decisions on folders, and the servers listed in those folders and in `workspaces`. */
export async function listTrust(
  context: FolderContext,
  workspaces: readonly string[] = [folderMeant(context)],
): Promise<Report<TrustView>> {
  const store = TrustStore.of(context.host.home)
  await store.reload()
  if (store.problem) throw store.problem
  const folders = store.decisions.folders.map(({ folder, trusted, checkout }) => ({
    folder,
    trusted,
    coversRepository: checkout !== undefined,
  }))
  const known = new Set([
    ...workspaces.map(workspace => projectFolderOf(realPath(workspace))),
    ...[...folders, ...store.decisions.entries].map(one => one.folder),
  ])
  const projectServers = (await Promise.all([...known].map(entriesIn))).flat().map(entry => {
    const { folder, name, digest, settings, variables, spec } = entry
    const fault = spec instanceof Fault ? spec.words : undefined
    return { folder, name, digest, settings, variables, approval: approvalOf(store, entry), fault }
  })
  const approved = projectServers.filter(({ approval }) => approval === 'approved')
  const lines = [
    t`${count(folders.filter(({ trusted }) => trusted).length, 'trusted folder')}, ${count(approved.length, 'approved project server')}`,
    ...folders.map(
      ({ folder, trusted, coversRepository }) =>
        t`  ${shownFolder(folder)}: ${trusted ? t`trusted` : t`not trusted`}${coversRepository ? t`, with its subfolders and worktrees` : ''}`,
    ),
    ...projectServers.map(
      ({ folder, name, approval, fault }) =>
        t`  ${name} in ${shownFolder(folder)}: ${fault?.message ?? APPROVAL_TEXTS[approval]}`,
    ),
  ]
  return { ok: true, lines, json: { folders, projectServers } }
}
