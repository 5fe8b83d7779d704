import type { Spec } from '../schema.ts';
/** Every program needs these, wherever a row uses them. */
export declare const SYSTEM_VARIABLE: RegExp;
export declare function credentialVariables(settings: {
    readonly [Key in keyof Spec]?: unknown;
}): string[];
