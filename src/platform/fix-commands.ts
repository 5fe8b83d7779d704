// The commands that a fix tells the user to run.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { FOR_MODEL } from '../fault/model-steps.ts'
import { joined, t, type Text } from '../language/text.ts'
import type { Host } from './host.ts'
import { PACKAGE } from './package.ts'
import { programsOnPath } from './processes/path-lookup.ts'
import { profileFolder } from './paths.ts'
import { WINDOWS } from './system.ts'

type CommandPlace = Pick<Host, 'home' | 'profile' | 'spansProfiles'>

/** A package manager puts a project's own `.bin` on PATH only while it runs a command. */
function isInstalledGlobally(): boolean {
  return programsOnPath('dsh-mcp').some(path => !/node_modules[\\/]\.bin/.test(path))
}

/** On its own, `dsh-mcp` looks in the web profile first. Another needs naming only if it may have servers of its own. */
function needsProfileName({ home, profile, spansProfiles }: CommandPlace): boolean {
  if (spansProfiles || profile === 'web') return false
  try {
    return /^[^#\n]*mcp/m.test(readFileSync(join(profileFolder(home, profile), 'cordis.patch.yml'), 'utf8'))
  } catch {
    return false
  }
}

/** The shortest command line that runs one of our commands from this user's terminal. */
export function shellCommand(place: CommandPlace, command: string): string {
  const { home, profile } = place
  if (isInstalledGlobally()) return `dsh-mcp ${needsProfileName(place) ? `--dsh-profile ${profile} ` : ''}${command}`
  if (!WINDOWS) return `dsh plugin --profile ${profile} exec dsh-mcp ${command}`
  // There, `dsh plugin exec` hands its arguments to a shell without quotes.
  const modules = join(profileFolder(home, profile), 'node_modules')
  if (/^[\p{L}\p{N}:\\._-]+$/u.test(modules)) return `${join(modules, '.bin', 'dsh-mcp.cmd')} ${command}`
  // PowerShell does not run a path in quotes, and cmd does not know its `&`.
  return `node "${join(modules, PACKAGE.name, 'lib', 'cli', 'main.js')}" ${command}`
}

export function loginFix(host: Host, server: string): Text {
  return t`run /mcp login ${server}, or in a terminal: ${shellCommand(host, `login ${server}`)}`
}

export function signInFix(host: Host, server: string): Text {
  return joined([FOR_MODEL.connect, loginFix(host, server)])
}
