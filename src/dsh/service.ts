// The Cordis service through which other plugins read our state.
import type { ServerStatus } from '../servers/status/view.ts'

export interface McpClientPlus {
  /** The global servers; with an agent, also those of its preset. The same data as `mcp_status` gives. */
  servers(agent?: object): ServerStatus[]
  /** Calls `listener` after any server's state or tools change. Returns a function that removes it. */
  onChange(listener: (status: ServerStatus) => void): () => void
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    mcpClientPlus: McpClientPlus
  }
}
