// What the model and the user are told when a sandbox has stopped something. Each sentence needs evidence.
import { excerpt } from '../../fault/redact.ts'
import { t, Text } from '../../language/text.ts'
import { shellCommand } from '../../platform/fix-commands.ts'
import type { Host } from '../../platform/host.ts'
import { isInside, realPath } from '../../platform/paths.ts'
import { shellWord } from '../../platform/shell-word.ts'
import type { Spec } from '../../settings/schema.ts'
import type { Folders } from './folders.ts'

const MAX_SEARCHED_CHARS = 16_384
const MAX_PATHS = 100
const READ_ONLY = /\bEROFS\b|Read-only file system/i
const NO_ROUTE = /\b(EAI_AGAIN|ENETUNREACH|ECONNREFUSED (127\.|::1))|failure in name resolution|Network is unreachable/i
const NO_SOCKET = /\b(listen|connect) EPERM\b|\bsocket\b.{0,80}operation not permitted/i
const NO_LOGIN = /^npm (error|ERR!) code (E401|ENEEDAUTH)/m

export interface BlockedHost {
  /** As `allowedDomains` takes it. */
  readonly host: string
  /** The user has put it in `deniedDomains`. */
  readonly isDenied: boolean
}

export interface Evidence {
  readonly blocked: readonly BlockedHost[]
  /** What the server said of a failure. */
  readonly failure: string
  readonly folders: Folders
}

function pathsIn(text: string): string[] {
  return (text.match(/(?<![\w.-])\/[^\s'"`:,]+/g) ?? []).slice(0, MAX_PATHS).map(realPath)
}

function hiddenAmong(paths: readonly string[], { denyRead, allowRead, allowWrite }: Folders): string | undefined {
  const depthIn = (folders: string[], path: string): number =>
    Math.max(-1, ...folders.filter(folder => `${path}/`.startsWith(`${folder}/`)).map(({ length }) => length))
  return paths.find(path => depthIn(denyRead, path) > depthIn([...allowRead, ...allowWrite], path))
}

/** Sentences that start in lower case, and have no full stop, since most end in a command. */
export function explain({ blocked, failure, folders }: Evidence, spec: Spec, host: Host): Text[] {
  const allow = (...changes: string[]): Text => {
    const words = changes.map(change => shellWord(`sandbox.${change}`, false))
    const command = ['set', ...(spec.project ? ['--scope project'] : []), spec.serverName, ...words].join(' ')
    return t`The user can allow that with: ${shellCommand(host, command)}`
  }
  const hostsThatAre = (isDenied: boolean): string[] =>
    blocked.flatMap(one => (one.isDenied === isDenied ? one.host : []))
  const [denied, unknown] = [hostsThatAre(true), hostsThatAre(false)]
  const text = failure.slice(0, MAX_SEARCHED_CHARS)
  const paths = pathsIn(text)
  const missing = folders.missing.find(opened => paths.some(path => isInside(path, opened)))
  const [hidden, isReadOnly] = [!missing && hiddenAmong(paths, folders), !missing && READ_ONLY.test(text)]
  const link = isReadOnly && folders.links[0]
  return [
    denied.length > 0 && t`its sandbox blocked ${denied.join(', ')}, as sandbox.network.deniedDomains says`,
    unknown.length > 0 &&
      t`its sandbox blocked ${unknown.join(', ')}. ${allow(...unknown.map(name => `network.allowedDomains+=${name}`))}`,
    missing && t`${missing} in sandbox.filesystem.allowWrite does not exist: make it, and reconnect the server`,
    link &&
      t`${link} is a link, so its sandbox refuses all writes in that folder. ${allow(`filesystem.allowWrite+=${link}`)}`,
    isReadOnly
      ? t`its sandbox refuses writes outside its own folders, and to files that run later. ${allow('filesystem.allowWrite+=FOLDER')}`
      : hidden && t`its sandbox hides ${excerpt(hidden, 200)}. ${allow('filesystem.allowRead+=PATH')}`,
    spec.sandbox?.network !== true &&
      NO_ROUTE.test(text) &&
      t`its sandbox refuses a connection that does not use HTTPS_PROXY. ${allow('network=true')}`,
    NO_SOCKET.test(text) && t`its sandbox refuses Unix sockets, and no setting allows them`,
    NO_LOGIN.test(text) && t`its sandbox hides the logins in ~/.npmrc. ${allow('filesystem.allowRead+=~/.npmrc')}`,
  ].filter(sentence => sentence instanceof Text)
}
