// Features that we turn off for one server, because they made it fail. An optional feature must never break a server.
import { t } from '../../language/text.ts'
import type { JsonObject } from '../../platform/json/json.ts'

/** Each with the words that `get` shows for it. */
export const WORKAROUNDS = {
  noVersionProbe: t`it is started without the version probe (server/discover), which made it exit or hang`,
  plainCapabilities: t`it is offered only the plainest client capabilities, because it refused the others`,
  legacyRevision: t`it is asked for a revision before 2026-07-28, because one of its tools needs that`,
  oneCallAtATime: t`it gets one call at a time, because it lost calls that were sent side by side`,
  oneConversationAtATime: t`it takes one conversation at a time, because its questions do not say which call they are for`,
} as const

export type Workaround = keyof typeof WORKAROUNDS

/** How the Python, FastMCP, Go and mcp-go SDKs say that a tool tried to ask the user in the way of older revisions. */
const ASKED_IN_LEGACY_WAY = [
  /Cannot send '[\w/]{1,40}': this transport context has no back-channel for server-initiated requests\./,
  /elicitation via server-initiated requests is unavailable on [\d-]{10} connections\./,
  /cannot be sent while serving a request on protocol version [\d-]{10}: return an InputRequests map instead/,
  /server-initiated requests are not supported in protocol version [\d-]{10} or later: return an InputRequests map/,
]

/**
 * Whether a tool's error says that the tool cannot work under revision 2026-07-28. A sentence further down, as in a
 * traceback that the tool has fetched, or one that it was given as an argument, is only quoted.
 */
export function needsLegacyRevision(errorText: string, args: JsonObject): boolean {
  const [firstLine = ''] = errorText.split('\n', 1)
  return ASKED_IN_LEGACY_WAY.some(sentence => sentence.test(firstLine) && !sentence.test(JSON.stringify(args)))
}
