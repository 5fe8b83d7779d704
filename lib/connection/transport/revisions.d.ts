/** The revision without `initialize` and without sessions. */
export declare const MODERN_REVISION = "2026-07-28";
/** The revisions that begin with `initialize`, newest first. */
export declare const LEGACY_REVISIONS: string[];
export declare const SKILLS_EXTENSION = "io.modelcontextprotocol/skills";
