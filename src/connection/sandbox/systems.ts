// The command line that confines a process: bubblewrap on Linux, and Seatbelt on macOS. The library writes it.
// Its SandboxManager is not used: that has one deny list and one folder for the whole process, and takes over its signals.
import { delimiter, dirname, resolve } from 'node:path'
import { getApplySeccompBinaryPathAsync } from '@anthropic-ai/sandbox-runtime/dist/sandbox/generate-seccomp-filter.js'
import {
  cleanupBwrapMountPoints,
  wrapCommandWithSandboxLinux,
} from '@anthropic-ai/sandbox-runtime/dist/sandbox/linux-sandbox-utils.js'
import { Fault } from '../../fault/fault.ts'
import { t, type Text, type Words } from '../../language/text.ts'
import { isInside, realPath } from '../../platform/paths.ts'
import { programsOnPath } from '../../platform/processes/path-lookup.ts'
import type { Folders } from './folders.ts'
import type { OnClose } from './on-close.ts'
import type { ProxyAddress } from './proxy.ts'

const WITHOUT_SANDBOX = t`or run the server without a sandbox: set sandbox to false`

export interface Confinement {
  /** For bash. */
  readonly command: string
  readonly folders: Folders
  /** Absent if the network is open. */
  readonly proxy: ProxyAddress | undefined
  /** Where bubblewrap and socat are looked for. */
  readonly env: NodeJS.ProcessEnv
  readonly onClose: OnClose
}

export function unavailable(reason: Words, fix: Text): Fault {
  const message = t`it was not started, because its sandbox cannot be made: ${reason}`
  return new Fault('sandbox-unavailable', message, t`${fix}; ${WITHOUT_SANDBOX}`, { didNotRun: true, fatal: true })
}

/** The fault, if this is what bubblewrap or its helper says when it cannot do its work. */
export function setupFault(output: string): Fault | undefined {
  const line = /^(bwrap|apply-seccomp|sandbox-exec): .*/.exec(output)?.[0]
  if (!line) return undefined
  const fix = /namespace|[ug]id.map|setgroups|RTM_NEW|mount proc|Operation not permitted/i.test(line)
    ? t`allow user namespaces. On Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. A container must allow them too`
    : t`check the paths in sandbox.filesystem`
  return unavailable(line, fix)
}

/** The library's quoting, undone. It uses only '…', and "'" for that character. */
export function wordsOf(line: string): string[] {
  return (line.match(/(?:[^\s'"]+|'[^']*'|"'")+/g) ?? []).map(word => word.replace(/'([^']*)'|"(')"/g, '$1$2'))
}

function rulesOf({ command, folders, proxy }: Confinement, alsoReadable: string[]) {
  return {
    command,
    needsNetworkRestriction: proxy !== undefined,
    proxyAuthToken: proxy?.token,
    readConfig: {
      denyOnly: [],
      literalDenyOnly: folders.denyRead,
      literalAllowWithinDeny: [...folders.allowRead, ...alsoReadable],
    },
    writeConfig: {
      allowOnly: ['/dev/stdout', '/dev/stderr', '/dev/null'],
      literalAllowOnly: folders.allowWrite,
      denyWithinAllow: [],
      literalDenyWithinAllow: folders.denyWrite,
      // This opens nothing. It leaves out the library's own `denyWrite`, which is for dsh's folder and not the server's.
      allowByDefault: true as const,
    },
  }
}

export async function onMacOS(confinement: Confinement): Promise<string[]> {
  const { wrapCommandWithSandboxMacOS } =
    await import('@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js')
  const rules = rulesOf(confinement, confinement.folders.allowWrite)
  const [, ...words] = wordsOf(
    wrapCommandWithSandboxMacOS({ ...rules, httpProxyPort: confinement.proxy?.port, binShell: '/bin/bash' }),
  )
  return ['/usr/bin/env', ...words]
}

/** A program that the server could have written would run outside the sandbox. `npx` puts the workspace's on PATH. */
function isWritable(program: string, { allowWrite }: Folders): boolean {
  return [program, dirname(program)].some(path => allowWrite.some(folder => isInside(realPath(path), folder)))
}

function notInstalled(name: string): Fault {
  return unavailable(
    t`${name} is not installed`,
    t`install it, as with: sudo apt install ${name === 'which' ? 'debianutils' : 'bubblewrap socat'}`,
  )
}

/** The library runs the first `which` on this process's PATH. */
function assertSafeWhich(folders: Folders): void {
  const absolute = (process.env.PATH ?? '').split(delimiter).map(folder => resolve(folder))
  const [which] = programsOnPath('which', { PATH: absolute.join(delimiter) })
  if (!which) throw notInstalled('which')
  if (isWritable(which, folders))
    throw unavailable(
      t`it needs ${which}, which the server can write`,
      t`remove that file, or take its folder off PATH`,
    )
}

export async function onLinux(confinement: Confinement): Promise<string[]> {
  const { folders, proxy, env, onClose } = confinement
  const program = (name: string, inPackage = name): string => {
    const found = programsOnPath(name, env).find(path => !isWritable(path, folders))
    if (found) return found
    throw notInstalled(inPackage)
  }
  const programs = {
    bwrapPath: program('bwrap', 'bubblewrap'),
    socatPath: proxy && program('socat'),
    binShell: program('bash'),
  }
  // Without it, a server could reach the keyring, the SSH agent and Docker through their sockets.
  const seccomp = await getApplySeccompBinaryPathAsync()
  if (!seccomp) throw unavailable(t`it has no filter for ${process.arch}`, t`use an x64 or arm64 machine`)
  assertSafeWhich(folders)
  const line = await wrapCommandWithSandboxLinux({
    ...rulesOf(confinement, [seccomp, proxy?.socket ?? []].flat()),
    ...programs,
    httpSocketPath: proxy?.socket,
    socksSocketPath: proxy?.socket,
  })
  onClose(cleanupBwrapMountPoints)

  const words = wordsOf(line)
  if (words[0] !== programs.bwrapPath) throw unavailable(t`it has too many rules`, t`run it in a smaller folder`)
  const end = words.indexOf('--')
  // Our children have their own session, and end with their process group. With these, none would get time to save its work.
  const options = words.slice(0, end).filter(word => word !== '--new-session' && word !== '--die-with-parent')
  // A hidden folder is covered by an empty one in memory, in which a write would succeed and be lost.
  const readOnly = options.flatMap((word, at) => (word === '--tmpfs' ? ['--remount-ro', options[at + 1]!] : []))
  return [...options, ...readOnly, ...words.slice(end)]
}
