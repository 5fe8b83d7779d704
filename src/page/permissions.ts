// All that the user has allowed: tools, folders, and the servers of projects.
import { allowed } from '../commands/allowed.ts'
import { changeServer } from '../commands/edit/change.ts'
import { approveShownEntry, listTrust, type ProjectServerView, withdrawApproval } from '../commands/trust.ts'
import { Allowances } from '../consent/calls/allowances.ts'
import { readProjectFile } from '../inventory/sources/project-file.ts'
import { extractSecrets } from '../settings/secrets/extract-secrets.ts'
import { excerpt } from '../fault/redact.ts'
import { realPath } from '../platform/paths.ts'
import type { Server } from '../servers/server.ts'
import { isForWorkspace, projectFolderOf, shownFolder } from '../consent/folders/folder.ts'
import { decideOnEntry, settingsText } from '../consent/project-approval.ts'
import { TrustStore } from '../consent/folders/trust-store.ts'
import { findServer } from '../servers/servers.ts'
import { editAndWait } from './edits.ts'
import type { Jobs } from './jobs.ts'
import type { PageContext } from './page-context.ts'
import { faultForUser, problemOf, Refused } from './problem.ts'
import type {
  Action,
  AllowedBySetting,
  AllowedTools,
  Folder,
  Permissions,
  Problem,
  ProjectServer,
  Subject,
  Success,
} from './protocol.ts'
import { withoutSecretNames } from './settings/hidden-text.ts'
import { serverSummaryOf } from './views.ts'

/** An entry runs only while it is approved, and a conversation of its workspace has it. */
export function runningProjectServer(
  { allServers }: PageContext,
  { name, folder }: Required<Subject>,
): Server | undefined {
  return allServers().find(server => server.name === name && server.snapshot.spec?.project === folder)
}

function liveStateOf(context: PageContext, entry: ProjectServerView, jobs: Jobs | undefined): ProjectServer['live'] {
  const server = runningProjectServer(context, entry)
  if (!server) return undefined
  const { state, fault, signedIn, signInStep, running } = serverSummaryOf(
    server.snapshot,
    jobs?.runningFor(entry),
    false,
    context.dictionary,
  )
  return { state, fault, signedIn, signInStep, running }
}

function obstacleTo(
  { servers }: PageContext,
  { name, folder, settings }: ProjectServerView,
): ProjectServer['obstacle'] {
  const isHere = ({ snapshot: { spec } }: Server): boolean => !spec || isForWorkspace(spec, folder)
  if (servers.some(server => server.name === name && isHere(server))) return 'shadowed'
  return settings.disabled === true ? 'off' : undefined
}

function projectServerOf(context: PageContext, entry: ProjectServerView, jobs: Jobs | undefined): ProjectServer {
  const { name, digest, approval, variables, fault } = entry
  const { settings, secrets } = extractSecrets(name, entry.settings)
  return {
    name: excerpt(name, 64),
    digest,
    approval,
    // A project's file may not name a stored secret, so each such name stands where a literal one was.
    settings: withoutSecretNames(settingsText({ settings })),
    isMasked: Object.keys(secrets).length > 0,
    effect: settings.command === undefined ? 'connects' : settings.sandbox ? 'runsInSandbox' : 'runs',
    variables,
    fault: fault && faultForUser(fault, context.dictionary),
    obstacle: obstacleTo(context, entry),
    live: liveStateOf(context, entry, jobs),
  }
}

/** dsh's workspaces, and each other folder about which the user has decided something. */
async function foldersOf(context: PageContext, jobs?: Jobs): Promise<Folder[]> {
  const workspaces = context.workspaces().map(realPath)
  const { folders, projectServers } = (await listTrust(context, workspaces)).json
  const others = [...folders, ...projectServers].map(({ folder }) => folder).sort()
  return [...new Set([...workspaces, ...workspaces.map(projectFolderOf), ...others])].map(path => {
    const decision = TrustStore.of(context.host.home).decisionFor(path)
    return {
      path,
      label: shownFolder(path),
      trust: decision ? (decision.trusted ? 'trusted' : 'refused') : 'undecided',
      decidedFor: decision && decision.folder !== path ? shownFolder(decision.folder) : undefined,
      coversRepository: decision?.checkout !== undefined,
      servers: projectServers
        .filter(({ folder }) => folder === path)
        .map(entry => projectServerOf(context, entry, jobs)),
    }
  })
}

async function allowedTools(context: PageContext): Promise<AllowedTools[]> {
  const views = (await allowed(context)).json.allowed
  const groups = Map.groupBy(views, ({ server, project = '', conversation = '' }) =>
    [server, project, conversation].join('\0'),
  )
  return [...groups.keys()].sort().map(key => {
    const group = groups.get(key)!
    const { server, project, conversation } = group[0]!
    // A tool that each workspace defines in another way is allowed once for each.
    const tools = Array.from(
      Map.groupBy(group, ({ tool }) => tool),
      ([name, given]) => ({
        name,
        label: excerpt(name, 128),
        underReadOnly: given.some(({ underReadOnly }) => underReadOnly),
        inPlanMode: given.some(({ inPlanMode }) => inPlanMode),
        holds: given.some(({ state }) => state === 'holds'),
      }),
    )
    return { name: server, folder: project, conversation, tools }
  })
}

function allowedBySettings({ name, snapshot: { spec } }: Server): AllowedBySetting[] {
  if (spec?.toolApproval === 'never') return [{ name, key: 'toolApproval', patterns: '' }]
  return spec?.allowTools?.length
    ? [{ name, key: 'allowTools', patterns: excerpt(spec.allowTools.join(', '), 500) }]
    : []
}

/** A file that cannot be read costs only its own part. */
export async function permissionsOf(context: PageContext, jobs: Jobs): Promise<Permissions> {
  const asProblem = (error: unknown): { problem: Problem } => ({ problem: problemOf(error, context.dictionary) })
  return {
    tools: await allowedTools(context).catch(asProblem),
    bySettings: context.servers.flatMap(allowedBySettings),
    folders: await foldersOf(context, jobs).catch(asProblem),
  }
}

export async function waitingProjects(context: PageContext, jobs: Jobs): Promise<number> {
  const needsUser = ({ approval, fault, obstacle, live }: ProjectServer): unknown =>
    fault ?? live?.fault ?? live?.signInStep ?? (!obstacle && (approval === 'new' || approval === 'changed'))
  const folders = (await foldersOf(context, jobs)).filter(({ trust }) => trust !== 'refused')
  return folders.flatMap(({ servers }) => servers).filter(needsUser).length
}

/** Unlike `disallow`, it leaves alone what a server of this name is allowed in another place. */
export async function takeBack(
  { host }: PageContext,
  { name, folder, conversation, tool }: Action & { type: 'disallow' },
): Promise<void> {
  const store = new Allowances(host)
  // Only this says so if the file cannot be read.
  await store.all()
  await store.remove(
    one =>
      one.server === name &&
      one.project === folder &&
      one.conversation === conversation &&
      one.tool === (tool ?? one.tool),
  )
}

/** The value is written out, since with none that of the row or of a configFile would apply. */
export async function takeBackSetting(
  context: PageContext,
  { name, key }: Action & { type: 'disallow-setting' },
): Promise<Success> {
  // Otherwise `toolApproval: always` could be loosened this way.
  if (!allowedBySettings(findServer(context.servers, name)).some(one => one.key === key))
    throw new Refused('changed-again')
  const changes = { [key]: key === 'allowTools' ? [] : 'auto' }
  return editAndWait(context, name, () => changeServer(context, name, changes), 'disallowed')
}

/** The "no" is for the entry as it is now, so that no card asks about it. Its tools' permissions go too. */
export async function refuseProjectServer(context: PageContext, { name, folder }: Required<Subject>): Promise<void> {
  const entry = (await readProjectFile(realPath(folder))).find(other => other.name === name)
  if (entry) await decideOnEntry(context.host, entry, false)
  await withdrawApproval(context, name, folder)
}

/** A masked value could be a script that the entry runs, so only an entry that was shown whole is approved. */
export async function approveProjectServer(
  context: PageContext,
  shown: Action & { type: 'approve-entry' },
): Promise<void> {
  const folder = (await foldersOf(context)).find(({ path }) => path === shown.folder)
  const server = folder?.servers.find(({ name, digest }) => name === shown.name && digest === shown.digest)
  if (!server) throw new Refused('changed-again')
  if (server.isMasked) throw new Refused('masked')
  await approveShownEntry(context, shown)
}
