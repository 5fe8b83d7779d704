// allow, allowed and disallow: the tools that run without a question.
import type { Tool } from '../catalog/catalog.ts'
import { findTool } from '../catalog/lookup.ts'
import { publicName } from '../catalog/naming.ts'
import { excerpt } from '../fault/redact.ts'
import { joined, t, type Text, type Words } from '../language/text.ts'
import { count } from '../platform/plural.ts'
import { explainTool } from '../servers/status/missing-tool.ts'
import type { Server } from '../servers/server.ts'
import { findActiveServer } from '../servers/servers.ts'
import { Allowances, folderOf, identityOf, isFor, type StoredAllowance } from '../consent/calls/allowances.ts'
import { definitionOf } from '../consent/calls/decide.ts'
import { shownFolder } from '../consent/folders/folder.ts'
import { TrustStore } from '../consent/folders/trust-store.ts'
import type { CommandContext, Report } from './command.ts'

export interface AllowanceView {
  server: string
  tool: string
  /** ISO 8601. */
  givenAt: string
  underReadOnly: boolean
  inPlanMode: boolean
  /** The folder whose own .mcp.json lists the server. */
  project?: string
  /** The id of the one conversation in which it holds. */
  conversation?: string
  /**
   * `lapsed`: the tool has changed or is gone. `other-server`: it belongs to a server of this name with other
   * settings, such as one of another profile, or one that was changed.
   */
  state: 'holds' | 'lapsed' | 'other-server'
}

const STATE_NOTES = {
  holds: '',
  lapsed: t`lapsed, since the tool has changed`,
  'other-server': t`for a server of this name with other settings`,
}

function stateOf({ servers, host }: CommandContext, allowance: StoredAllowance): AllowanceView['state'] {
  const named = servers.filter(({ name }) => name === allowance.server).map(({ snapshot }) => snapshot)
  const owner = named.find(({ spec, addresses }) => spec && isFor(identityOf(spec, addresses, host.cwd), allowance))
  // The server of another project is not at hand, so nothing shows that it has changed.
  if (!owner)
    return allowance.project && !named.some(({ spec }) => spec?.project === allowance.project)
      ? 'holds'
      : 'other-server'
  if (!owner.catalog) return 'holds'
  const tool = owner.catalog.tools.find(({ name }) => name === allowance.tool)
  return tool && definitionOf(tool) === allowance.definition ? 'holds' : 'lapsed'
}

function viewOf(context: CommandContext, allowance: StoredAllowance): AllowanceView {
  const { server, tool, givenAt, despite, project, conversation } = allowance
  const modes = { underReadOnly: despite.includes('read-only'), inPlanMode: despite.includes('plan-mode') }
  return { server, tool, givenAt, ...modes, project, conversation, state: stateOf(context, allowance) }
}

/** Tools that were allowed together share a line. */
function toolLines(views: readonly AllowanceView[]): Text[] {
  const termsOf = ({ givenAt, underReadOnly, inPlanMode, project, conversation, state }: AllowanceView): Text =>
    joined(
      [
        t`since ${givenAt.slice(0, 10)}`,
        conversation && t`only in the conversation ${excerpt(conversation, 60)}`,
        project && t`the server of ${shownFolder(project)}`,
        underReadOnly && t`also under Read Only`,
        inPlanMode && t`also in plan mode`,
        STATE_NOTES[state],
      ],
      ' · ',
    )
  const groups = Map.groupBy(views, view => `${view.server} ${termsOf(view).english}`).values()
  return Array.from(
    groups,
    group => t`  ${group[0]!.server} ${group.map(({ tool }) => excerpt(tool, 128)).join(', ')} · ${termsOf(group[0]!)}`,
  )
}

/** What else the user has allowed, each with the command that takes it back. */
async function otherPermissions({ servers, host }: CommandContext, name: string | undefined): Promise<Text[]> {
  const trust = TrustStore.of(host.home)
  await trust.reload()
  const { folders, entries } = trust.decisions
  const isMeant = (server: string): boolean => !name || server === name
  const section = (title: Text, lines: Words[]): Text[] =>
    lines.length > 0 ? [title, ...lines.map(line => joined(['  ', line]))] : []
  const settings = servers.flatMap(({ name: server, snapshot: { spec } }) => [
    ...(isMeant(server) && spec?.toolApproval === 'never' ? [`${server} toolApproval: never`] : []),
    ...(isMeant(server) && spec?.allowTools?.length
      ? [`${server} allowTools: ${excerpt(spec.allowTools.join(', '), 500)}`]
      : []),
  ])
  return [
    ...section(t`Allowed by settings, under any permissions (set changes them):`, settings),
    ...section(
      t`Approved project servers (untrust DIR --server NAME takes one back):`,
      entries.flatMap(entry =>
        entry.approved && isMeant(entry.name) ? t`${entry.name} in ${shownFolder(entry.folder)}` : [],
      ),
    ),
    ...section(
      t`Trusted folders (untrust DIR takes one back):`,
      folders.flatMap(({ folder, trusted, checkout }) =>
        trusted && !name ? t`${shownFolder(folder)}${checkout ? t`, with its subfolders and worktrees` : ''}` : [],
      ),
    ),
  ]
}

export async function allowed(context: CommandContext, name?: string): Promise<Report<{ allowed: AllowanceView[] }>> {
  const stored = await new Allowances(context.host).all()
  const all = stored.filter(({ server }) => !name || server === name).map(allowance => viewOf(context, allowance))
  // A tool has an allowance for each of the definitions that it has in several workspaces.
  const views = [...new Map(all.map(view => [JSON.stringify({ ...view, givenAt: '' }), view])).values()]
  const of = name ? t` of ${excerpt(name, 64)}` : ''
  const summary =
    views.length > 0
      ? t`Allowed: ${count(views.length, 'tool')}${of} (disallow NAME [TOOL] takes that back)`
      : t`You have allowed no tool${of}.`
  return {
    ok: true,
    lines: [summary, ...toolLines(views), ...(await otherPermissions(context, name))],
    json: { allowed: views },
  }
}

export function destructiveTools({ snapshot }: Server): Tool[] {
  return [...snapshot.exposed.tools.values()].filter(({ destructive }) => destructive)
}

/** An "always" for destructive tools as they are now. It lifts neither Read Only nor plan mode. */
export async function allow(
  { servers, host, signal }: CommandContext,
  name: string,
  toolName?: string,
): Promise<Report> {
  const server = findActiveServer(servers, name)
  await server.connect(signal)
  await server.loadTools(signal)
  const { snapshot } = server
  const named = toolName === undefined ? undefined : findTool(snapshot, toolName)
  if (toolName !== undefined && !named) throw new Error(explainTool([snapshot], toolName)[0].message)
  const tools = destructiveTools(server).filter(tool => !named || tool.name === named.name)
  const names = tools.map(tool => tool.name)
  if (tools.length === 0) {
    const subject = named ? t`${excerpt(named.name, 128)} is not destructive` : t`${name} has no destructive tool`
    return {
      ok: true,
      lines: [t`${subject}, so there is nothing to allow. To lift Read Only too, use allowTools.`],
      json: { allowed: [] },
    }
  }
  const identity = identityOf(snapshot.spec!, snapshot.addresses, host.cwd)
  await new Allowances(host).add(
    identity,
    tools.map(tool => ({ tool, despite: ['destructive'] })),
    { ranIn: folderOf(snapshot) },
  )
  const lines = [
    t`Always allowed: ${count(tools.length, 'destructive tool')} of ${name}`,
    `  ${names.map(tool => excerpt(tool, 128)).join(', ')}`,
    t`This also holds in headless runs, but not under Read Only or in plan mode, and ends for a tool that changes. To take it back: disallow ${name}`,
  ]
  return { ok: true, lines, json: { allowed: names } }
}

/** It applies to every server of this name, since one question too many does no harm. */
export async function disallow(
  context: CommandContext,
  name: string,
  toolName?: string,
): Promise<Report<{ disallowed: AllowanceView[] }>> {
  const isMeant = (tool: string): boolean =>
    !toolName || [tool, `mcp__${name}__${tool}`, publicName(name, tool)].includes(toolName)
  const store = new Allowances(context.host)
  await store.all()
  const removed = await store.remove(({ server, tool }) => server === name && isMeant(tool))
  const views = removed.map(allowance => viewOf(context, allowance))
  const tools = [...new Set(views.map(({ tool }) => excerpt(tool, 128)))]
  const notAllowed = toolName
    ? t`The tool ${excerpt(toolName, 128)} of ${excerpt(name, 64)} is not allowed.`
    : t`No tool of ${excerpt(name, 64)} is allowed.`
  const summary = tools.length > 0 ? t`No longer allowed: ${count(tools.length, 'tool')} of ${name}` : notAllowed
  return { ok: views.length > 0, lines: [summary, ...tools.map(tool => `  ${tool}`)], json: { disallowed: views } }
}
