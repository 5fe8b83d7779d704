/** The name of the page's route on dsh's channel. */
export const CHANNEL = 'mcp-client-plus';
