import type { JsonObject } from '../../platform/json/json.ts';
/** Each with the words that `get` shows for it. */
export declare const WORKAROUNDS: {
    readonly noVersionProbe: 'it is started without the version probe (server/discover), which made it exit or hang';
    readonly plainCapabilities: 'it is offered only the plainest client capabilities, because it refused the others';
    readonly legacyRevision: 'it is asked for a revision before 2026-07-28, because one of its tools needs that';
    readonly oneCallAtATime: 'it gets one call at a time, because it lost calls that were sent side by side';
    readonly oneConversationAtATime: 'it takes one conversation at a time, because its questions do not say which call they are for';
};
export type Workaround = keyof typeof WORKAROUNDS;
/**
 * Whether a tool's error says that the tool cannot work under revision 2026-07-28. A sentence further down, as in a
 * traceback that the tool has fetched, or one that it was given as an argument, is only quoted.
 */
export declare function needsLegacyRevision(errorText: string, args: JsonObject): boolean;
