// What a command takes and gives, in either front end.
import { isAbsolute } from 'node:path'
import { rpcErrorText } from '../calls/results/result.ts'
import { Fault, faultText, RpcError, TextError, wordsOf } from '../fault/fault.ts'
import { forUser } from '../fault/model-steps.ts'
import { excerpt, printable } from '../fault/redact.ts'
import { ENGLISH, t, translate, type Words } from '../language/text.ts'
import type { Host } from '../platform/host.ts'
import { resolvePath } from '../platform/paths.ts'
import type { Caller } from '../calls/caller.ts'
import type { Server } from '../servers/server.ts'
import type { Slip } from './slip.ts'

export interface CommandContext extends Caller {
  readonly servers: readonly Server[]
  readonly host: Host
  /** The conversation's folder. Where there is no conversation, `host.cwd` stands in for it. */
  readonly workspace?: string
}

export interface Report<Data extends object = object> {
  readonly ok: boolean
  /** The first is a summary, since dsh shows no more until the answer is unfolded. */
  readonly lines: readonly Words[]
  readonly json: Data
}

export type Flags = Record<string, string | boolean | (string | boolean)[] | undefined>

export interface Option {
  readonly about: string
  /** What its value is called. Without one, it is a switch. */
  readonly value?: string
  readonly short?: string
  readonly multiple?: boolean
}

export type Options = Readonly<Record<string, Option>>

export interface Command {
  /** Its words after the command. Each one outside brackets is required, and `…` allows more. */
  readonly usage: string
  readonly about: Words
  readonly options?: Options
  /**
   * For a front end that has no servers running. It builds them unless `nothing` or the `files` are enough, and for
   * `connections` it connects them first.
   */
  readonly needs?: 'nothing' | 'files' | 'connections'
  run(context: CommandContext, words: [string, string, ...string[]], flags: Flags): Report | Promise<Report>
}

export class UsageError extends TextError {
  readonly slip: Slip | undefined

  constructor(message: Words, slip?: Slip) {
    super(message)
    this.slip = slip
  }
}

export function scopeOf({ scope }: Flags): 'user' | 'local' | 'project' | undefined {
  if (scope === undefined || scope === 'user' || scope === 'local' || scope === 'project') return scope
  if (scope === 'global') return 'user'
  throw new UsageError(t`--scope is one of user, local and project`)
}

export const isUrl = (word: string): boolean => /^https?:\/\//i.test(word)

/** Refuses an address such as `mcp.example.com/mcp`, `localhost:3000` or `wss://example.com`. */
export function refuseBareAddress(word: string): void {
  if (/^(localhost|[\w-]+(\.[\w-]+)+)(:\d+|\/)|^(?!https?:)[a-z]{2,}:\/\//.test(word))
    throw new UsageError(t`a URL starts with https:// or http://`, 'url-as-command')
}

export function splitPair(pair: string): [key: string, value: string] {
  const at = pair.indexOf('=')
  // What follows a colon or a space may be a secret.
  if (at < 1)
    throw new UsageError(
      t`"${excerpt(pair.replace(/([:\s]).+/s, '$1…'), 40)}" is not of the form key=value`,
      'not-a-pair',
    )
  return [pair.slice(0, at), pair.slice(at + 1)]
}

/** The full form of a path that the user typed. */
export function userPath({ host, workspace }: Pick<CommandContext, 'host' | 'workspace'>, path: string): string {
  if (host.cwdIsUnknown && !isAbsolute(path) && !path.startsWith('~')) {
    throw new UsageError(
      t`dsh plugin exec does not pass on your current folder in this shell, so give the full path of "${excerpt(path)}"`,
    )
  }
  return resolvePath(workspace ?? host.cwd, path)
}

export function reportText({ lines }: Report, dictionary = ENGLISH): string {
  return forUser(printable(lines.map(line => translate(line, dictionary)).join('\n')))
}

export function failureReport(error: unknown): Report {
  if (error instanceof Fault) return { ok: false, lines: [faultText(error)], json: { fault: error.toJSON() } }
  const text = error instanceof RpcError ? rpcErrorText(error) : wordsOf(error)
  return { ok: false, lines: [text], json: { error: String(text) } }
}
