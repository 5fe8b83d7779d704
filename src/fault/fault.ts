// Every failure becomes one Fault, at the place where its cause is known.
import { mapText, t, type Text, type Words } from '../language/text.ts'
import { excerpt, printable, redactUrls } from './redact.ts'
import { shortageOf } from './shortage.ts'

/** What fixes a fault: waiting and retrying, a sign-in, or something else that the user must do. */
export type Remedy = 'time' | 'sign-in' | 'user'

export const REMEDIES = {
  'invalid-config': 'user',
  'missing-secret': 'user',
  'command-not-found': 'user',
  'sandbox-unavailable': 'user',
  'untrusted-folder': 'user',
  'not-approved': 'user',
  exited: 'time',
  dns: 'time',
  refused: 'time',
  // A captive portal or a half-finished deploy looks like `tls` or `not-mcp`, and is temporary.
  tls: 'time',
  proxy: 'time',
  timeout: 'time',
  'connection-lost': 'time',
  'http-error': 'time',
  'rate-limited': 'time',
  'not-mcp': 'time',
  protocol: 'time',
  'too-large': 'time',
  'name-conflict': 'user',
  'token-rejected': 'user',
  // A clock that is wrong after a sleep or a boot is soon set right.
  'proof-rejected': 'time',
  forbidden: 'user',
  'refused-by-policy': 'user',
  'sign-in-required': 'sign-in',
  'sign-in-failed': 'sign-in',
  'insufficient-scope': 'sign-in',
  'registration-refused': 'user',
  'auth-server-unavailable': 'time',
  'store-unavailable': 'user',
  'out-of-resources': 'time',
  'plugin-replaced': 'user',
} as const satisfies Record<string, Remedy>

export type Cause = keyof typeof REMEDIES

export interface FaultDetails {
  /** Overrides the cause's usual remedy. */
  readonly remedy?: Remedy
  /** The request that met this fault provably did not run. */
  readonly didNotRun?: boolean
  /** The connection that met this fault is of no more use. */
  readonly fatal?: boolean
  /** A new connection may not meet it, so a call tries one before it fails or asks the user. */
  readonly retryOnNewConnection?: boolean
  /** We closed the connection ourselves, so this says nothing about the server. */
  readonly closedByClient?: boolean
  /** Its process was ended from outside, which says as little. */
  readonly wasKilled?: boolean
  /** The HTTP status that the server answered with. */
  readonly status?: number
  /** The server refused the request without the challenge that a check of credentials would give. */
  readonly hadNoChallenge?: boolean
  readonly retryAfterMs?: number
  /** The server did not start, and its sandbox had blocked these hosts. */
  readonly blockedHosts?: readonly string[]
}

/** A fault as the model, the user and other plugins see it. */
export interface FaultView<Wording extends Words = string> {
  cause: Cause
  message: Wording
  fix: Wording
}

const safeToShow = (words: Text): Text => mapText(words, text => redactUrls(printable(text)))

export class Fault extends Error {
  override readonly name = 'Fault'
  override readonly cause: Cause
  readonly fix: string
  /** For the user, and for making another fault of this one. `message` and `fix` are their English. */
  readonly words: FaultView<Text>
  readonly details: FaultDetails

  constructor(cause: Cause, message: Text, fix: Text, details: FaultDetails = {}) {
    const words = { cause, message: safeToShow(message), fix: safeToShow(fix) }
    super(words.message.english)
    this.cause = cause
    this.fix = words.fix.english
    this.words = words
    this.details = details
  }

  get remedy(): Remedy {
    return this.details.remedy ?? REMEDIES[this.cause]
  }

  with(details: FaultDetails): Fault {
    return new Fault(this.cause, this.words.message, this.words.fix, { ...this.details, ...details })
  }

  toJSON(): FaultView {
    return { cause: this.cause, message: this.message, fix: this.fix }
  }
}

/** An error that a user may read, and that is no fault of a server. Its `message` is the English of its `words`. */
export class TextError extends Error {
  readonly words: Words

  constructor(words: Words) {
    super(String(words))
    this.words = words
  }
}

/** The error codes of JSON-RPC and MCP that we act on. */
export const RPC_CODES = {
  parseError: -32700,
  methodNotFound: -32601,
  invalidParams: -32602,
  internalError: -32603,
  headerMismatch: -32020,
  unsupportedProtocolVersion: -32022,
  urlElicitationRequired: -32042,
} as const

/** The server answered a request with a JSON-RPC error. That is an outcome, not a fault of the connection. */
export class RpcError extends Error {
  readonly code: number
  readonly data: unknown

  constructor(code: number, message: string, data: unknown) {
    super(message.toWellFormed())
    this.code = code
    this.data = data
  }
}

export function faultText(fault: Fault | FaultView<Words>): Text {
  const { cause, message, fix } = fault instanceof Fault ? fault.words : fault
  return t`${cause}: ${mapText(message, text => text.replace(/[.。]$/, ''))}. Fix: ${fix}`
}

/** In English, as the model and logs get it. */
export function describeFault(fault: Fault | FaultView<Words>): string {
  return faultText(fault).english
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** As `messageOf`, for a user. What the system, a library or a server has said stays as it is. */
export function wordsOf(error: unknown): Words {
  if (error instanceof Fault) return error.words.message
  // A call may have added its notes to the message since.
  return error instanceof TextError && String(error.words) === error.message ? error.words : messageOf(error)
}

/** The `code` of a system error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined
}

/** The fault for an error that reports a full disk, too many open files or the like. `what` says what failed. */
export function outOfResources(what: Text, error: unknown, details?: FaultDetails): Fault | undefined {
  const shortage = shortageOf(error)
  return shortage && new Fault('out-of-resources', t`${what}: ${shortage.reason}`, shortage.fix, details)
}

/** Our own layers throw faults. Anything else is a late import that failed, or the SDK refusing what a server said. */
export function toFault(error: unknown): Fault {
  if (error instanceof Fault) return error
  if (error instanceof Error && error.cause instanceof Fault) return error.cause
  const shortage = outOfResources(t`the plugin cannot go on`, error)
  if (shortage) return shortage
  if (codeOf(error)?.endsWith('MODULE_NOT_FOUND')) {
    return new Fault(
      'plugin-replaced',
      t`a file of this plugin is gone, as after an update: ${excerpt(messageOf(error))}`,
      t`restart dsh; if that does not help, install the plugin again`,
    )
  }
  const code = error instanceof Error && 'code' in error && typeof error.code === 'number' ? `${error.code} ` : ''
  return new Fault(
    'protocol',
    t`the server's answer could not be used: ${code}${mapText(wordsOf(error), excerpt)}`,
    t`update the server, or set protocolVersion to one that it speaks (such as legacy)`,
  )
}

/** Rethrows with the cause and the fix in the message, for where only that is shown. */
export function explained(error: unknown): never {
  throw new Error(describeFault(toFault(error)))
}

export function tooLarge(limit: number, unit = t`bytes`): Fault {
  return new Fault(
    'too-large',
    t`the server sent a message of more than ${limit} ${unit}`,
    t`ask for less at a time, or raise maxMessageBytes`,
  )
}

/** `key` is the setting that holds the limit. */
export function timedOut(what: Text, ms: number, key: string): Fault {
  return new Fault('timeout', t`${what} within ${ms} ms`, t`check that the server is working, or raise ${key}`)
}

export function connectionLost(what: Text, details?: FaultDetails): Fault {
  return new Fault('connection-lost', what, t`try again; if it recurs, look at the server's own log`, details)
}
