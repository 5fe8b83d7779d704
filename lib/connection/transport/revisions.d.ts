/** The revision without `initialize` and without sessions. */
export declare const MODERN_REVISION = "2026-07-28";
/** The revisions that begin with `initialize`, newest first. */
export declare const LEGACY_REVISIONS: string[];
export declare const SKILLS_EXTENSION = "io.modelcontextprotocol/skills";
/** Keys of `_meta`. The SDK has them too, but a local server starts before the SDK is loaded. */
export declare const LOG_LEVEL_META_KEY = "io.modelcontextprotocol/logLevel";
export declare const SERVER_INFO_META_KEY = "io.modelcontextprotocol/serverInfo";
