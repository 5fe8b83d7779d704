// The protocol revisions that these transports implement. The SDK is given this list, so it cannot agree on another.

/** The revision without `initialize` and without sessions. */
export const MODERN_REVISION = '2026-07-28'

/** The revisions that begin with `initialize`, newest first. */
export const LEGACY_REVISIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05', '2024-10-07']

export const SKILLS_EXTENSION = 'io.modelcontextprotocol/skills'
