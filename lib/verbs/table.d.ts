import { type ParseArgsOptionsConfig } from 'node:util';
import { type Report, type Scene } from './verb.ts';
export type Flags = Record<string, string | boolean | (string | boolean)[] | undefined>;
export interface Verb {
    /** Its words after the verb. Each word in capitals and outside brackets is required. */
    readonly usage: string;
    readonly about: string;
    readonly flags?: ParseArgsOptionsConfig;
    /** It shows live state, so a front that has none connects first. */
    readonly showsState?: boolean;
    run(scene: Scene, words: [string, string, ...string[]], flags: Flags): Report | Promise<Report>;
}
export declare const SHARED_VERBS: Record<string, Verb>;
export interface Invocation {
    readonly name: string;
    readonly verb: Verb;
    readonly words: [string, string, ...string[]];
    readonly flags: Flags;
}
/** `common` are the flags that every verb takes. `rest` are further words, already known not to be flags. */
export declare function parseInvocation(verbs: Record<string, Verb>, args: string[], common?: ParseArgsOptionsConfig, rest?: string[]): Invocation;
export declare function helpLines(verbs: Record<string, Verb>): string[];
