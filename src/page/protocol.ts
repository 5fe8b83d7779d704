// What the settings page and dsh send each other. The page gets nothing but what is listed here.
import type { Slip } from '../commands/slip.ts'
import type { FaultView } from '../fault/fault.ts'
import type { ConversationRequests } from './conversation-protocol.ts'
import type { Action } from './requests.ts'

/** The name of the page's route on dsh's channel. */
export const CHANNEL = 'mcp-client-plus'

/** What an action is for. With a `folder`, it is a server of that folder's own .mcp.json. */
export interface Subject {
  name: string
  folder?: string
}

/** The same text for the same target. Servers of several projects, and one of the user's own, can share a name. */
export function subjectOf({ name, folder }: Subject): string {
  return JSON.stringify([name, folder])
}

export interface Requests extends ConversationRequests {
  overview: { params: object; result: Overview }
  /** False if `/mcp` is another plugin's. */
  ownsCommand: { params: object; result: boolean }
  /** What to call the tools whose public names cannot be read, by those names. */
  toolTitles: { params: object; result: Record<string, string> }
  /** Null if there is no such server. */
  server: { params: { name: string }; result: ServerDetail | null }
  /** Its last lines, oldest first. They are masked. */
  log: { params: { name: string }; result: { at: string; source: string; text: string }[] }
  imports: { params: object; result: Imports }
  folders: { params: object; result: Folder[] }
  start: { params: { action: Action }; result: Progress }
  progress: { params: { id: string }; result: Progress }
  /** Answers the sign-in of this server with the address that the browser ended on. With none, cancels it. */
  answer: { params: Subject & { address?: string }; result: null }
}

export type { Action, Slip }

export type Reply<Result> = { result: Result } | { problem: Problem }

export type Problem = { fault: FaultView } | { message: string } | { refusal: Refusal }

/** `needs-login`: the action is only for a channel that has a login. `masked`: the page could not show it all. */
export type Refusal = 'needs-login' | 'masked' | 'busy' | 'changed-again' | 'outcome-lost' | Slip

/** An action may take minutes, and a browser has few connections, so no request waits for one to end. */
export interface Progress {
  id: string
  /** Absent while the action is under way. */
  outcome?: Outcome
}

/** `names` are those of the servers that were added. */
export type Outcome = { done: Done; names?: readonly string[] } | { problem: Problem }

export type Done =
  | 'signed-in'
  | 'cancelled'
  | 'revoked'
  | 'not-revoked'
  | 'not-signed-in'
  | 'connected'
  | 'added'
  | 'removed'
  | 'enabled'
  | 'disabled'
  | 'changed'
  /** The file was written, but the running servers stayed as they were. */
  | 'only-saved'
  | 'approved'
  | 'disallowed'
  | 'trusted'
  | 'untrusted'
  | 'entry-approved'
  | 'entry-withdrawn'

export interface Overview {
  /** Those that need the user come first. */
  servers: ServerSummary[]
  /** What all of them add to each request to the model. */
  promptBytes: number
  /** Whether dsh makes a browser log in. If not, any program on this machine can send what the page sends. */
  hasLogin: boolean
  /** What to type in a terminal before the name of a command. */
  cli: string
  /** Whether that terminal is one of Windows. */
  onWindows: boolean
}

export type PageState = 'connecting' | 'connected' | 'idle' | 'reconnecting' | 'needs-auth' | 'failed' | 'disabled'

export interface ServerSummary {
  name: string
  state: PageState
  /** Its URL or its program, without the arguments, and with secrets masked. */
  target?: string
  isLocal: boolean
  /** False if it is off, or its settings cannot be used. */
  active: boolean
  /** Another server has its name, so every command would reach that one. */
  shadowed: boolean
  /** It is not a server, and stands for the fault of servers.json. */
  isFileFault: boolean
  toolCount: number
  fault?: FaultView & { needsSignIn: boolean }
  retryInSeconds?: number
  hasHeldChanges: boolean
  /** It would run in a workspace, if that were trusted. */
  inEmptyFolder: boolean
  /** Absent if it does not use OAuth. */
  signedIn?: boolean
  /** The action that is under way, from this page or another. */
  running?: Action['type']
  signInStep?: SignInStep
}

/** What a sign-in that is under way needs from the user. */
export interface SignInStep {
  url: string
  userCode?: string
  askedAgain?: 'wrong-address' | 'scope-refused'
  /** Present if a local server printed the link. */
  printed?: { takesAddress: boolean }
  /** No action shows this link yet, so there is nothing to answer. `login`: one must be started, or the server's time runs out. */
  unanswerable?: { login: boolean }
}

export interface ServerDetail {
  transport: string
  protocolVersion?: string
  scopes: string[]
  warnings: string[]
  promptBytes: number
  tools: ToolSummary[]
  changes?: ToolChanges
  allowed: AllowedTool[] | { problem: Problem }
}

export interface ToolSummary {
  name: string
  /** The name without characters that could disguise it. */
  label: string
  description: string
  readOnly: boolean
  state: 'direct' | 'on-demand' | 'held' | 'off' | 'off-by-pattern'
  promptBytes: number
}

export interface AllowedTool {
  name: string
  label: string
  underReadOnly: boolean
  /** False if the tool or the server has changed since. */
  holds: boolean
}

/** Each value is quoted whole, with invisible characters spelled out. */
export interface Difference {
  before?: string
  after: string
}

export type ToolField = 'description' | 'inputSchema' | 'outputSchema' | 'readOnly' | 'needsTasks'

export interface ToolChanges {
  id: string
  /** Whether they wait for approval. If not, they are the last changes, and are in use. */
  held: boolean
  tools: { name: string; kind: 'added' | 'changed' | 'removed'; fields: (Difference & { key: ToolField })[] }[]
  instructions?: Difference
}

/** A server of another client. Its settings are masked. */
export interface ImportCandidate {
  id: string
  name: string
  client: string
  place: string
  details: readonly string[]
  skipped?: string
  fault?: FaultView
}

export interface Imports {
  candidates: readonly ImportCandidate[]
  /** Of files that could not be read. */
  faults: readonly FaultView[]
}

export interface Folder {
  path: string
  label: string
  trusted: boolean
  servers: ProjectServer[]
}

/** An entry of a workspace's own .mcp.json. */
export interface ProjectServer {
  name: string
  digest: string
  approval: 'approved' | 'refused' | 'changed' | 'new'
  /** As JSON, with invisible characters spelled out. */
  settings: string
  isMasked: boolean
  isLocal: boolean
  variables: readonly string[]
  /** Why it cannot be approved. */
  fault?: FaultView
  /** Present while it is approved, and a conversation of its workspace has it. */
  live?: Pick<ServerSummary, 'state' | 'fault' | 'signedIn' | 'signInStep'>
}
