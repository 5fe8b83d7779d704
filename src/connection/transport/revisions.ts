// The protocol revisions that these transports implement. The SDK is given this list, so it cannot agree on another.

/** The revision without `initialize` and without sessions. */
export const MODERN_REVISION = '2026-07-28'

/** The revisions that begin with `initialize`, newest first. */
export const LEGACY_REVISIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05', '2024-10-07']

export const SKILLS_EXTENSION = 'io.modelcontextprotocol/skills'

/** Keys of `_meta`. The SDK has them too, but a local server starts before the SDK is loaded. */
export const LOG_LEVEL_META_KEY = 'io.modelcontextprotocol/logLevel'
export const SERVER_INFO_META_KEY = 'io.modelcontextprotocol/serverInfo'
