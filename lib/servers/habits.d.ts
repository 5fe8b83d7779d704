import * as v from 'valibot';
declare const LearnedWorkaround: v.ObjectSchema<{
    readonly name: v.PicklistSchema<("legacyRevision" | "noVersionProbe" | "oneCallAtATime" | "oneConversationAtATime" | "plainCapabilities")[], undefined>;
    readonly at: v.NumberSchema<undefined>;
    /** Of the server that needed it, once that is known. */
    readonly version: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** It has helped once, which may have been chance. It is not used until it has helped again. */
    readonly isSuspected: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
}, undefined>;
export type LearnedWorkaround = v.InferOutput<typeof LearnedWorkaround>;
declare const Known: v.ObjectSchema<{
    readonly workarounds: v.OptionalSchema<v.ArraySchema<v.ObjectSchema<{
        readonly name: v.PicklistSchema<("legacyRevision" | "noVersionProbe" | "oneCallAtATime" | "oneConversationAtATime" | "plainCapabilities")[], undefined>;
        readonly at: v.NumberSchema<undefined>;
        /** Of the server that needed it, once that is known. */
        readonly version: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** It has helped once, which may have been chance. It is not used until it has helped again. */
        readonly isSuspected: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
    }, undefined>, undefined>, undefined>;
    /** It took longer than `startupWaitMs`, and has listed nothing since. */
    readonly wasSlow: v.OptionalSchema<v.LiteralSchema<true, undefined>, undefined>;
    /** When a one-shot run last waited long for its list, and got no change. */
    readonly wastedWaitAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
}, undefined>;
type Known = v.InferOutput<typeof Known>;
export declare class Habits {
    #private;
    get known(): Readonly<Known>;
    load(cachePath: string): Promise<void>;
    /** Nothing waits for the disk. */
    set(changes: Known): void;
    /** Resolves once nothing is being written. */
    close(): Promise<void>;
}
export {};
