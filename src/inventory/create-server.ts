// Makes the server for one item of the inventory. Only one that runs can start or send anything.
import { PROJECT_FILE } from '../consent/folders/folder.ts'
import { TrustStore } from '../consent/folders/trust-store.ts'
import type { Approval, ProjectEntry } from '../consent/project-approval.ts'
import { Fault } from '../fault/fault.ts'
import { t, type Text, type Words } from '../language/text.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import type { Host } from '../platform/host.ts'
import { ActiveServer } from '../servers/active-server.ts'
import { InactiveServer } from '../servers/inactive-server.ts'
import type { OwnedServer, ServerHooks } from '../servers/server.ts'
import { WorkspacePool } from '../servers/workspaces/workspace-pool.ts'
import { WorkspaceServer } from '../servers/workspaces/workspace-server.ts'
import type { Spec } from '../settings/schema.ts'
import { addressWithoutLogin } from '../settings/secrets/inheritance.ts'
import { followsWorkspace } from '../settings/working-folder.ts'
import type { Listed } from './resolve.ts'

/** What programs need in order to start and to reach the network, on any system. */
const BASIC_VARIABLE = new RegExp(
  `^(${[
    'PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|LANG|LANGUAGE|LC_\\w+|TMPDIR|TE?MP|XDG_\\w+|DISPLAY|WAYLAND_DISPLAY|XAUTHORITY',
    '(HTTPS?|ALL|NO)_PROXY|NODE_USE_ENV_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|JAVA_HOME|DOTNET_ROOT',
    'PATHEXT|COMSPEC|OS|WINDIR|SYSTEM(ROOT|DRIVE)|HOME(DRIVE|PATH)|USER(NAME|PROFILE)|(LOCAL)?APPDATA',
    'PROGRAM(DATA|FILES|FILES\\(X86\\)|W6432)|PROCESSOR_ARCHITECTURE',
  ].join('|')})$`,
  'i',
)

const WHY_NOT: Partial<Record<Approval, Text>> = {
  changed: t`it has changed since the user decided on it`,
  refused: t`the user has said no to it`,
}

/**
 * A project's server gets only the variables that the user was shown, and the one that Claude Code gives it. It is also
 * told where the user's package registries are, or its launcher would fetch a private name from a public one.
 */
function projectServer(
  { variables, folder }: ProjectEntry,
  spec: Spec,
  notes: readonly Words[],
  hooks: ServerHooks,
): OwnedServer {
  const { host } = hooks
  const passed: NodeJS.ProcessEnv = { CLAUDE_PROJECT_DIR: folder }
  const others: string[] = []
  for (const [name, value = ''] of Object.entries(host.environment())) {
    if (BASIC_VARIABLE.test(name) || name === 'CLAUDE_PROJECT_DIR') continue
    const address = addressWithoutLogin(name, value)
    if (address) passed[name] = address
    else others.push(name)
  }
  const confined: Host = {
    ...host,
    environment: () => ({ ...host.environment(), ...passed }),
    lookUp: async (name, trusted) => (variables.includes(name) ? host.lookUp(name, trusted) : undefined),
  }
  const warnings = [...notes, t`it is listed in this workspace's ${PROJECT_FILE}`]
  return new ActiveServer({ ...spec, unsetEnv: [...(spec.unsetEnv ?? []), ...others] }, warnings, {
    ...hooks,
    host: confined,
  })
}

function notApproved({ name, approval = 'new' }: Listed, host: Host): Fault {
  const why = TrustStore.of(host.home).problem?.words.message ?? WHY_NOT[approval] ?? t`the user has not approved it`
  return new Fault(
    'not-approved',
    t`this workspace's ${PROJECT_FILE} lists it, and ${why}`,
    t`the user reads it with /mcp get ${name} and runs /mcp approve ${name}, or in a terminal in that folder: ${shellCommand(host, `approve ${name}`)}`,
  )
}

export function runningServer(spec: Spec, notes: readonly Words[], hooks: ServerHooks): OwnedServer {
  if (followsWorkspace(spec)) return new WorkspaceServer(new WorkspacePool(spec, notes, hooks))
  return new ActiveServer(spec, notes, hooks)
}

export function createServer(listed: Listed, hooks: ServerHooks): OwnedServer {
  const { name, standing, spec, fault, notes, entry } = listed
  const ofProject = 'digest' in entry ? entry : undefined
  if (standing === 'runs')
    return ofProject ? projectServer(ofProject, spec!, notes, hooks) : runningServer(spec!, notes, hooks)
  const known = { name, listed, warnings: notes, spec: ofProject ? undefined : spec }
  if (standing === 'unapproved' || standing === 'refused') {
    const why = notApproved(listed, hooks.host)
    const state = standing === 'refused' ? ({ tag: 'disabled' } as const) : ({ tag: 'failed', fault: why } as const)
    return new InactiveServer({
      ...known,
      state,
      awaitedEntry: ofProject,
      refusal: standing === 'refused' ? why : undefined,
    })
  }
  if (fault) return new InactiveServer({ ...known, state: { tag: 'failed', fault } })
  return new InactiveServer({ ...known, state: { tag: standing === 'unchecked' ? 'unchecked' : 'disabled' } })
}
