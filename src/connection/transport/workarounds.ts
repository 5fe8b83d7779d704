// Features that we turn off for one server, because they made it fail. An optional feature must never break a server.

/** Each with the words that `get` shows for it. */
export const WORKAROUNDS = {
  noVersionProbe: 'it is started without the version probe (server/discover), which made it exit or hang',
  plainCapabilities: 'it is offered only the plainest client capabilities, because it refused the others',
  legacyRevision: 'it is asked for a revision before 2026-07-28, because one of its tools needs that',
  oneCallAtATime: 'it gets one call at a time, because it lost calls that were sent side by side',
} as const

export type Workaround = keyof typeof WORKAROUNDS

/** How the Python, FastMCP, Go and mcp-go SDKs say that a tool tried to ask the user in the way of older revisions. */
const ASKS_IN_LEGACY_WAY = /server-initiated requests|cannot be sent while serving a request on protocol version/i

/** Whether the text of a tool's error says that the tool cannot work under revision 2026-07-28. */
export function needsLegacyRevision(errorText: string): boolean {
  return ASKS_IN_LEGACY_WAY.test(errorText)
}
