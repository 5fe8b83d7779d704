// A change to a server's tools, as the page shows it.
import { excerpt } from '../fault/redact.js';
import { digest } from '../platform/json/json.js';
import { changeDetail, quote, shownFields } from '../servers/status/change-detail.js';
export function changesOf({ catalog, review }) {
    const change = review.held ?? review.lastChange;
    if (!catalog || !change)
        return undefined;
    const detail = changeDetail(change, catalog);
    const { before, after } = detail.instructions ?? {};
    return {
        id: digest(detail),
        held: review.held !== undefined,
        tools: detail.tools.map(tool => ({ name: excerpt(tool.name, 128), kind: tool.kind, fields: shownFields(tool) })),
        instructions: detail.instructions && { before: before && quote(before), after: quote(after) },
    };
}
