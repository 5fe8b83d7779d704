/** The name of the page's route on dsh's channel. */
export const CHANNEL = 'mcp-client-plus';
/** The same text for the same target. Servers of several projects, and one of the user's own, can share a name. */
export function subjectOf({ name, folder }) {
    return JSON.stringify([name, folder]);
}
