import type { JsonObject } from '../../platform/json/json.ts';
/** Each with the words that `get` shows for it. */
export declare const WORKAROUNDS: {
    readonly noVersionProbe: import("../../language/text.ts").Text;
    readonly plainCapabilities: import("../../language/text.ts").Text;
    readonly legacyRevision: import("../../language/text.ts").Text;
    readonly oneCallAtATime: import("../../language/text.ts").Text;
    readonly oneConversationAtATime: import("../../language/text.ts").Text;
};
export type Workaround = keyof typeof WORKAROUNDS;
/**
 * Whether a tool's error says that the tool cannot work under revision 2026-07-28. A sentence further down, as in a
 * traceback that the tool has fetched, or one that it was given as an argument, is only quoted.
 */
export declare function needsLegacyRevision(errorText: string, args: JsonObject): boolean;
