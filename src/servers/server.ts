// All that code outside the supervisor knows of a server: one snapshot to read, and the commands.
import type { LogoutOutcome } from '../connection/auth/oauth/saved-sign-in.ts'
import type { Catalog } from '../catalog/catalog.ts'
import type { CatalogHooks } from './published-tools.ts'
import type { ToolValue } from '../calls/results/result.ts'
import type { ToolLists } from '../catalog/tool-filter.ts'
import type { Change } from '../consent/tool-changes/compare.ts'
import type { Decider, Host } from '../platform/host.ts'
import type { JsonObject } from '../platform/json/json.ts'
import type { Spec } from '../settings/schema.ts'
import type { Caller } from '../calls/caller.ts'
import type { DiagnosisStep } from './diagnosis.ts'
import type { Provenance, ServerSnapshot } from './snapshot.ts'

export type { DiagnosisStep }

export interface StartOptions {
  readonly signal: AbortSignal
  /** Wait for the first attempt, however long it takes, and use no cached tools. */
  readonly required: boolean
  /** Resolves when starting a process no longer slows the host's boot. */
  readonly afterBoot: () => Promise<void>
}

export interface SignInOptions {
  readonly browser: boolean
  readonly device?: boolean
}

export interface SignOutResult {
  readonly outcome: LogoutOutcome
  /** The folder in which this server's sign-in is stored, if it can have one. */
  readonly folder?: string
}

/** A configured server, whether it runs or not. One that cannot run rejects each command that needs it, with the reason. */
export interface Server {
  readonly name: string
  /** Absent if its settings are not valid. */
  readonly spec?: Spec
  /** The server as it is now. Read it again after each `await`. */
  readonly snapshot: ServerSnapshot

  // Its connection

  /** Checks the connection and lists the tools if it is connected, and otherwise tries now. The outcome is in the snapshot. */
  connect(signal: AbortSignal): Promise<void>
  /** Drops the connection and tries now. The outcome is in the snapshot. */
  reconnect(signal: AbortSignal): Promise<void>
  /** Makes a separate connection, and says how far it got. */
  diagnose(signal: AbortSignal): Promise<DiagnosisStep[]>
  /** Resolves once the sign-in is over and the server was tried with it. False if there was no user to ask. */
  signIn(caller: Caller, options: SignInOptions): Promise<boolean>
  signOut(signal: AbortSignal): Promise<SignOutResult>

  // Requests

  /** Rejects with a fault, an `RpcError`, or an error that holds what the tool said of its own failure. */
  callTool(name: string, args: JsonObject, caller: Caller): Promise<ToolValue>
  /** A request for resources or prompts. */
  request(method: string, params: JsonObject | undefined, caller: Caller): Promise<JsonObject>

  // Its list of tools

  /** Connects if no tool list is known yet, and rejects with the fault if that fails. */
  loadTools(signal: AbortSignal): Promise<void>
  /** Takes its tools from the cache, if they are there. It starts and sends nothing, and never rejects. */
  restoreTools(): Promise<unknown>
  /** Notes that the user has seen what is held of `catalog`. The next approval accepts no more than that. */
  recordShown(catalog: Catalog): Promise<void>
  /** Accepts what the user has seen of `catalog`, or all of it if nothing was recorded. Resolves to what was accepted. */
  approve(catalog: Catalog): Promise<Change | undefined>

  /**
   * The server as the conversations of one workspace have it, or as a whole for `undefined`. The two are the same object
   * unless it is a local server that follows the workspace. `workspace` is a result of `realPath`.
   */
  forWorkspace(workspace: string | undefined): ServerInWorkspace
}

/** Only a server that follows the workspace has these. */
export interface ServerInWorkspace extends Server {
  /** A conversation is about to send a request. Resolves when that need not wait for this server any longer. */
  enter?(decider?: Decider): Promise<void>
  /** Shows the card by which the user lets it run in this workspace, unless they have already been asked. */
  askToRun?(decider: Decider): Promise<void>
}

/** A server as its owner has it: the row, project or command that made it, and that must dispose of it. */
export interface OwnedServer extends Server {
  /** Resolves when the host's start-up need not wait for this server any longer. */
  start(options: StartOptions): Promise<void>
  /** Takes other `includeTools` and `excludeTools` while it runs. False if it must be replaced for that. */
  setToolLists?(lists: ToolLists): boolean
  /** Some secret has changed. If this server depends on it, it connects again. */
  secretChanged(): Promise<void>
  /** If it has only cached tools, lets its first attempt finish, for a few seconds at most. Never rejects. */
  finishListing?(signal: AbortSignal): Promise<void>
  /** Resolves once every process, socket and timer of this server is gone. */
  dispose(): Promise<void>
}

/** What a front end (dsh, or the dsh-mcp command) gives to each server. */
export interface ServerHooks extends CatalogHooks {
  readonly host: Host
  /** False in a front end that runs one command and ends. A server then makes only the attempts that it is asked for. */
  readonly retriesInBackground: boolean
  readonly listed?: () => Provenance
  readonly onStateChange?: () => void
  /** Whether an agent of this workspace is at work. Its processes then stay, however long ago they were used. */
  readonly isBusy?: (workspace: string) => boolean
  /** Present where the first connect may start a sign-in by itself. Says whether a browser may open for it. */
  readonly mayOpenBrowser?: () => boolean
}
