// A change to a server's tools, as the page shows it.
import { excerpt } from '../fault/redact.ts'
import { digest } from '../platform/json/json.ts'
import { changeDetail, quote, shownFields } from '../servers/status/change-detail.ts'
import type { ServerSnapshot } from '../servers/snapshot.ts'
import type { ToolChanges } from './protocol.ts'

export function changesOf({ catalog, review }: ServerSnapshot): ToolChanges | undefined {
  const change = review.held ?? review.lastChange
  if (!catalog || !change) return undefined
  const detail = changeDetail(change, catalog)
  const { before, after } = detail.instructions ?? {}
  return {
    id: digest(detail),
    held: review.held !== undefined,
    tools: detail.tools.map(tool => ({ name: excerpt(tool.name, 128), kind: tool.kind, fields: shownFields(tool) })),
    instructions: detail.instructions && { before: before && quote(before), after: quote(after) },
  }
}
