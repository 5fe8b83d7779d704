import type { CommandContext } from '../commands/command.ts'
import type { Dictionary } from '../language/text.ts'
import type { Host } from '../platform/host.ts'
import type { Server } from '../servers/server.ts'

/** What dsh gives to the page's half in it. */
export interface PageHost {
  readonly host: Host
  readonly hasLogin: boolean
  /** False if `/mcp` is another plugin's. */
  readonly ownsCommand: boolean
  /** Aborts when the plugin is unloaded. */
  readonly signal: AbortSignal
  /** The servers as they are now. An edit of its settings replaces a server. */
  readonly currentServers: () => readonly Server[]
  /** Also those of presets and projects. */
  readonly allServers: () => readonly Server[]
  /** The folders of dsh's workspaces. */
  readonly workspaces: () => readonly string[]
  /** Has dsh read the files that were just edited. It would find them within a second anyway. */
  readonly followEditsNow: () => void
}

export type PageContext = PageHost & CommandContext & { readonly dictionary: Dictionary }
