// add: builds a row from the command line, checks it, and writes it.
import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseDocument, stringify } from 'yaml'
import { keysAmong } from '../config/argument-keys.ts'
import { writtenSecrets } from '../config/configured-secrets.ts'
import { managedServers } from '../profile/manager.ts'
import { BUILT_IN, readProfile, serverNameIn } from '../profile/profile.ts'
import { readRow } from '../config/row.ts'
import { authMode } from '../config/spec.ts'
import { resolveTarget } from '../config/target.ts'
import { describeFault, Fault, toFault } from '../fault/fault.ts'
import { isKeyLikeName } from '../fault/recognize.ts'
import { redactUrls } from '../fault/redact.ts'
import { type Host, shellCommand } from '../platform/host.ts'
import { isObject, type Json, type JsonObject } from '../platform/json.ts'
import { splitPair } from '../commands/prompts.ts'
import { refuseBareAddress, type Report, type CommandContext, UsageError } from '../commands/command.ts'
import { saveAndReport, insertRow, requirePackage } from '../commands/row-edit.ts'

/** Keys whose value is a string even where it looks like a number or a list. */
const STRING_KEYS = /^((env|headers|oauth\.authorizationParams)\.|oauth\.clientId$|protocolVersion$)/

export const isUrl = (word: string): boolean => /^https?:\/\//i.test(word)

function setKey(config: JsonObject, pair: string): void {
  const [key, text] = splitPair(pair)
  const parsed = parseDocument(text)
  const structured = !STRING_KEYS.test(key) && parsed.errors.length === 0 && /^([[{]|true$|false$|\d+$)/.test(text)
  const path = /^(oauth)\.(authorizationParams)\.(.+)$|^([^.]+)\.(.+)$/.exec(key)?.slice(1).filter(Boolean) ?? [key]
  let parent = config
  for (const part of path.slice(0, -1))
    parent = parent[part] = Object.hasOwn(parent, part) && isObject(parent[part]) ? parent[part] : {}
  parent[path.at(-1)!] = structured ? (parsed.toJS() as Json) : text
}

/** With `absolute`, the paths of the program and its script are resolved against `cwd`, since dsh may start in any folder. */
function commandKeys(command: string, args: string[], cwd: string, absolute: boolean): JsonObject {
  const isFile = (word: string): boolean => existsSync(resolve(cwd, word)) && statSync(resolve(cwd, word)).isFile()
  if (!isFile(command)) {
    refuseBareAddress(command)
    if (/^\w+=/.test(command)) throw new UsageError('set a variable with --set env.NAME=value, before the command')
    if (/\s/.test(command))
      throw new UsageError(
        'give the command and its arguments separately, without quotes around the whole command line',
      )
  }
  const toAbsolute = (word: string): string =>
    absolute && /[./]/.test(word) && isFile(word) ? resolve(cwd, word) : word
  // Only the first argument that is not an option: a later one may be a path inside a container.
  const script = args.findIndex(word => !word.startsWith('-'))
  return {
    command: toAbsolute(command),
    ...(args.length > 0 && { args: args.map((word, at) => (at === script ? toAbsolute(word) : word)) }),
  }
}

/** Throws if the row could never work. Otherwise returns the row as it may be shown, notes and next steps for the user. */
async function validate(config: JsonObject, host: Host): Promise<string[]> {
  if ('servers' in config || 'configFile' in config)
    throw new UsageError('add takes one server; to put several in one row, edit the patch file')
  const { name, spec, warnings } = (await readRow(config, 'unnamed', host.home))[0]!
  if (spec instanceof Fault) throw spec
  if (warnings[0])
    throw new Fault('invalid-config', warnings[0].replace(' is ignored', ''), 'see docs/configuration.md for the keys')
  const fault = await resolveTarget(spec, host).then(() => undefined, toFault)
  if (fault?.cause === 'invalid-config') throw fault
  const literal = Object.entries({ ...spec.headers, ...spec.env }).filter(
    ([key, value]) => isKeyLikeName(key) && value && !value.includes('${'),
  )
  const keysInArgs = keysAmong(spec.args)
  const signsIn = authMode(spec) === 'auto' || authMode(spec) === 'oauth'
  // No line folding: a secret that is split over two lines would not be found.
  const shown = redactUrls(writtenSecrets(spec).maskFault(stringify(config, { lineWidth: 0 })))
  return [
    shown.trimEnd().replace(/^/gm, '  '),
    ...literal.map(
      ([key]) => `note: the value of ${key} is now in the file. Write \${NAME} in its place to keep it out`,
    ),
    ...(keysInArgs.length > 0
      ? ['note: a key in args is now in the file, and other users can see it in the process list']
      : []),
    ...(spec.args.includes('--set') ? ["note: --set after the command is taken as the command's own argument"] : []),
    ...(fault ? [describeFault(fault)] : []),
    ...(signsIn ? [`If it asks for a sign-in: ${shellCommand(host, `login ${name}`)}`] : []),
    `To check it: ${shellCommand(host, `doctor ${name}`)}`,
  ]
}

export async function add(
  context: CommandContext,
  [name, target, ...args]: [string, string, ...string[]],
  sets: string[],
  dryRun: boolean,
): Promise<Report> {
  const { host, servers } = context
  if (isUrl(target) && args.length > 0) throw new UsageError('a URL takes no arguments; set keys with --set key=value')
  const config: JsonObject = {
    serverName: name,
    ...(isUrl(target)
      ? { url: target }
      : commandKeys(target, args, host.cwd, !sets.some(pair => pair.startsWith('cwd=')))),
  }
  for (const pair of sets) setKey(config, pair)
  const lines = await validate(config, host)

  const profile = await readProfile(host.home, host.profile)
  requirePackage(profile)
  if (
    [...servers, ...managedServers(profile)].some(server => server.name === name) ||
    profile.rows.some(row => row.fields.name === BUILT_IN && serverNameIn(row) === name)
  ) {
    throw new Fault(
      'name-conflict',
      `there is already a server called ${name}`,
      'choose another name, or remove or migrate that one',
    )
  }
  insertRow(profile, name, config)
  const change = { action: 'add', object: `${name} to the profile ${profile.name}` } as const
  return saveAndReport(profile, context, dryRun, change, lines)
}
