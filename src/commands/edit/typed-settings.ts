// Turns what the user typed for `add` into settings.
import { existsSync, statSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import { excerpt } from '../../fault/redact.ts'
import { t } from '../../language/text.ts'
import type { Host } from '../../platform/host.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { realPath } from '../../platform/paths.ts'
import { type Flags, isUrl, refuseBareAddress, splitPair, UsageError, userPath } from '../command.ts'
import { withChanges } from '../../inventory/edit/setting-changes.ts'
import { withPlaceholders } from './shell-variables.ts'
import { changesFrom } from './typed-values.ts'

/** The options of other clients that are one key of ours. */
const KEY_OPTIONS = {
  'bearer-token-env-var': 'tokenEnv',
  'client-id': 'oauth.clientId',
  'oauth-client-id': 'oauth.clientId',
  'oauth-resource': 'oauth.resource',
  'callback-port': 'oauth.callbackPort',
  'include-tools': 'includeTools',
  'exclude-tools': 'excludeTools',
}

const SCRIPT_NAME = /^[^@:]*\.([cm]?[jt]s|py|jar|dll|ps1|sh)$/i
const RELATIVE_PATH = /^\.\.?[\\/]/

/** These hand all that follows a package's name to the package. */
const LAUNCHER = /(^|[\\/])(npx|bunx|uvx)(\.\w+)?$/

/**
 * Takes out the `--` that only ends a client's own options. Claude Code and Codex have it before the command, and
 * Gemini CLI after the command, its script or its package. Any other, as in `cargo run -- x`, is the command's own.
 */
function withoutSeparator(words: readonly string[]): string[] {
  const at = words.indexOf('--')
  const startsOptions =
    words[at + 1]?.startsWith('-') && (SCRIPT_NAME.test(words[at - 1] ?? '') || LAUNCHER.test(words[0]!))
  return at === 0 || at === 1 || (at > 1 && startsOptions) ? words.toSpliced(at, 1) : [...words]
}

/** With `absolute`, the paths of the program and its script are resolved against the user's folder, since dsh may start in any folder. */
function commandKeys(command: string, args: string[], host: Host, absolute: boolean): JsonObject {
  const isFile = (word: string): boolean =>
    existsSync(resolve(host.cwd, word)) && statSync(resolve(host.cwd, word)).isFile()
  if (/^(claude|codex|gemini) mcp add\b|^dsh-mcp add\b/.test([command, ...args].join(' ')))
    throw new UsageError(t`that line adds a server to a client. Give only the server's own command, from its end`)
  const variable = /^[$%]\{?(?:env:)?(\w+)/.exec(command)?.[1]
  if (variable && isUrl(host.variable(variable, true) ?? ''))
    throw new UsageError(t`${variable} holds a URL, so give it with --url`, 'url-as-command')
  if (!isFile(command)) {
    refuseBareAddress(command)
    if (/^[-–—]/.test(command))
      throw new UsageError(
        t`the command starts with a dash. If that is an option, type its dash again, before any "--"`,
      )
    if (/^\s*[{"]/.test(command)) throw new UsageError(t`to add a server from JSON, use add-json`, 'json-as-command')
    if (/^\w+=/.test(command))
      throw new UsageError(t`set a variable with -e NAME=value, before the command`, 'variable-in-command')
    if (/\s/.test(command)) {
      const advice = t`give the command and its arguments separately, without quotes around the whole command line`
      throw new UsageError(
        isAbsolute(command) ? t`there is no such program: check its path, or ${advice}` : advice,
        'program-with-spaces',
      )
    }
  }
  const isPath = (word: string): boolean =>
    host.cwdIsUnknown ? RELATIVE_PATH.test(word) || SCRIPT_NAME.test(word) : /[./\\]/.test(word) && isFile(word)
  const toAbsolute = (word: string): string => (absolute && isPath(word) ? userPath({ host }, word) : word)
  // Only the first argument that is not an option: a later one may be a path inside a container.
  const script = args.findIndex(word => !word.startsWith('-'))
  // A later script, as in `uv run server.py`, is found by starting in the user's folder.
  const isLaterScript = (word: string): boolean => SCRIPT_NAME.test(word) && !isAbsolute(word) && isFile(word)
  const needsFolder = absolute && !host.cwdIsUnknown && args.slice(script + 1).some(isLaterScript)
  return {
    command: toAbsolute(command),
    ...(needsFolder && { cwd: host.cwd }),
    ...(args.length > 0 && { args: args.map((word, at) => (at === script ? toAbsolute(word) : word)) }),
  }
}

function targetKeys([target, ...args]: string[], flags: Flags, host: Host, absolute: boolean): JsonObject {
  const transport = (flags.transport as string | undefined)?.toLowerCase()
  if (transport && !['stdio', 'http', 'streamable-http', 'sse'].includes(transport))
    throw new UsageError(t`--transport is one of stdio, http and sse`)
  if ((target === undefined) === (flags.url === undefined))
    throw new UsageError(t`add takes a NAME, and then either a URL or a command`)
  const isHosted = target === undefined || isUrl(target) || (transport !== undefined && transport !== 'stdio')
  if (!isHosted) return commandKeys(target, args, host, absolute)
  if (transport === 'stdio') throw new UsageError(t`--transport stdio takes a command, not a URL`, 'url-as-command')
  if (args.length > 0) throw new UsageError(t`a URL takes no arguments; set keys with --set key=value`)
  // Without a transport, Streamable HTTP is tried first.
  return { url: target ?? (flags.url as string), ...(transport === 'sse' && { transport }) }
}

/** `-e NAME` passes on the variable of that name. */
function envPair(word: string): string {
  return /^\w+$/.test(word) ? `env.${word}=\${${word}}` : `env.${splitPair(word).join('=')}`
}

function headerPair(word: string): string {
  const [, name, value] = /^\s*([^\s:=]+)\s*[:=]\s*(.*)$/s.exec(word) ?? []
  if (name === undefined) throw new UsageError(t`write a header as -H "Name: value"`, 'not-a-header')
  if (/^(bearer|basic|token)\s+$/i.test(value!))
    throw new UsageError(t`the header ${name} has no token, as when the shell fills in a variable that is not set`)
  return `headers.${name}=${value}`
}

export function readClientSecret(): string {
  const secret = process.env.MCP_CLIENT_SECRET
  if (secret) return secret
  throw new UsageError(t`--client-secret reads the variable MCP_CLIENT_SECRET, which is not set`)
}

/** A project's server starts in the folder of its file, where a path that was typed in a subfolder leads elsewhere. */
function refusePathsFromHere(words: readonly string[], project: string, { cwd }: Host): void {
  const isPath = (word: string): boolean => /[./\\]/.test(word) && !isAbsolute(word) && existsSync(resolve(cwd, word))
  const path = realPath(cwd) !== project && words.map(word => word.replace(/^-[\w-]+=/, '')).find(isPath)
  if (path)
    throw new UsageError(
      t`the server will start in ${project}, where "${excerpt(path, 60)}" is another path. Run this command in that folder`,
    )
}

/** `words` are those after the name. For the file of a `project`, relative paths stay as they were typed. */
export function settingsFrom(words: string[], flags: Flags, host: Host, project?: string): JsonObject {
  const all = (option: string): string[] => [flags[option] ?? []].flat() as string[]
  const changes = changesFrom([
    ...all('sandbox').map(() => 'sandbox=true'),
    ...all('env').map(envPair),
    ...all('header').map(headerPair),
    ...Object.entries(KEY_OPTIONS).flatMap(([option, key]) => all(option).map(value => `${key}=${value}`)),
    ...all('client-secret').map(() => `oauth.clientSecret=${readClientSecret()}`),
    ...all('set'),
  ])
  if ('servers' in changes || 'configFile' in changes)
    throw new UsageError(t`add takes one server; to put several in one row, edit the patch file`)
  const target = targetKeys(withoutSeparator(words), flags, host, !project && !('cwd' in changes))
  const twice = [...Object.keys(target), ...(flags.scope === 'local' ? ['workspaces'] : [])].find(key => key in changes)
  if (twice) throw new UsageError(t`this line gives ${twice} already, so --set ${twice} would be a second value`)
  if (project && target.command && !('cwd' in changes)) refusePathsFromHere(words, project, host)
  if (target.url && flags.env) throw new UsageError(t`-e is for a local server; give a hosted one a header, with -H`)
  if (target.url && flags.sandbox) throw new UsageError(t`--sandbox is for a local server`)
  if (target.command && flags.header)
    throw new UsageError(t`-H is for a hosted server; give a local one a variable, with -e`)
  return withPlaceholders(withChanges(target, changes), host)
}
