import type { Spec } from '../schema.ts';
export declare function credentialVariables(settings: {
    readonly [Key in keyof Spec]?: unknown;
}): string[];
