/** The name of the page's route on dsh's channel. */
export const CHANNEL = 'mcp-client-plus';
/** Stands for a secret. */
export const BULLETS = '••••••';
/** The same text for the same target. Servers of several projects, and one of the user's own, can share a name. */
export function subjectOf({ name, folder }) {
    return JSON.stringify([name, folder]);
}
/** These may take minutes, so they hold up no other action. A server has one at a time. */
export function isAboutConnection({ type }) {
    return type === 'login' || type === 'logout' || type === 'reconnect';
}
