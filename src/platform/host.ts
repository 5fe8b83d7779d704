// What a front end (dsh, or the dsh-mcp command) hands to the core.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { FOR_MODEL } from '../fault/model-steps.ts'
import { PACKAGE } from './package.ts'
import { programsOnPath } from './path-lookup.ts'
import { profileFolder } from './paths.ts'
import { WINDOWS } from './system.ts'

export interface Host {
  /** The dsh home. */
  readonly home: string
  readonly profile: string
  /** True for `dsh-mcp` on its own. It writes servers.json, and finds a server in any profile, `profile` first. */
  readonly spansProfiles?: boolean
  /** The user's current folder. */
  readonly cwd: string
  /** True under `dsh plugin exec` in a shell that sets no PWD. `cwd` is then only the profile's folder. */
  readonly cwdIsUnknown?: boolean
  /** The environment for child processes: with dsh's proxy settings, and without what the project's `.env` added. */
  environment(): NodeJS.ProcessEnv
  /** The variables that any row names as a credential. */
  readonly credentialVariables: ReadonlySet<string>
  /** The value of a variable, or of `secret:NAME` in our store. With `trusted`, the project's `.env` is not used. */
  lookUp(name: string, trusted: boolean): Promise<string | undefined>
  /** Shows one line to the user. */
  warn(line: string): void
}

/** All text is plain: the front end escapes it for its own medium. */
export interface Question {
  readonly title: string
  readonly text: string
  /** Shown after `text`, character for character, in a fixed-width font. */
  readonly verbatim?: string
  readonly link?: { readonly label: string; readonly url: string }
  readonly options?: readonly string[]
  readonly multiple?: boolean
  /** The facts behind `text` in a sign-in, for a front end that has its own words. */
  readonly signIn?: { readonly userCode?: string; readonly askedAgain?: 'wrong-address' | 'scope-refused' }
}

export interface Answer {
  readonly selected: readonly string[]
  readonly typed?: string
}

export interface UserPrompter {
  /** The question is withdrawn, and the promise rejects, when `signal` aborts. `absent`: nobody is there to answer. */
  ask(question: Question, signal: AbortSignal): Promise<Answer | 'dismissed' | 'absent'>
}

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

export function loginFix(host: Host, server: string): string {
  return `run /mcp login ${server}, or in a terminal: ${shellCommand(host, `login ${server}`)}`
}

export function signInFix(host: Host, server: string): string {
  return FOR_MODEL.connect + loginFix(host, server)
}
