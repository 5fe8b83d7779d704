import { TextError } from '../fault/fault.ts';
import { type Words } from '../language/text.ts';
import type { Host } from '../platform/host.ts';
import type { Caller } from '../calls/caller.ts';
import type { Server } from '../servers/server.ts';
import type { Slip } from './slip.ts';
export interface CommandContext extends Caller {
    readonly servers: readonly Server[];
    readonly host: Host;
    /** The conversation's folder. Where there is no conversation, `host.cwd` stands in for it. */
    readonly workspace?: string;
}
export interface Report<Data extends object = object> {
    readonly ok: boolean;
    /** The first is a summary, since dsh shows no more until the answer is unfolded. */
    readonly lines: readonly Words[];
    readonly json: Data;
}
export type Flags = Record<string, string | boolean | (string | boolean)[] | undefined>;
export interface Option {
    readonly about: string;
    /** What its value is called. Without one, it is a switch. */
    readonly value?: string;
    readonly short?: string;
    readonly multiple?: boolean;
}
export type Options = Readonly<Record<string, Option>>;
export interface Command {
    /** Its words after the command. Each one outside brackets is required, and `…` allows more. */
    readonly usage: string;
    readonly about: Words;
    readonly options?: Options;
    /**
     * For a front end that has no servers running. It builds them unless `nothing` or the `files` are enough, and for
     * `connections` it connects them first.
     */
    readonly needs?: 'nothing' | 'files' | 'connections';
    run(context: CommandContext, words: [string, string, ...string[]], flags: Flags): Report | Promise<Report>;
}
export declare class UsageError extends TextError {
    readonly slip: Slip | undefined;
    constructor(message: Words, slip?: Slip);
}
export declare function scopeOf({ scope }: Flags): 'user' | 'local' | 'project' | undefined;
export declare const isUrl: (word: string) => boolean;
/** Refuses an address such as `mcp.example.com/mcp`, `localhost:3000` or `wss://example.com`. */
export declare function refuseBareAddress(word: string): void;
export declare function splitPair(pair: string): [key: string, value: string];
/** The full form of a path that the user typed. */
export declare function userPath({ host, workspace }: Pick<CommandContext, 'host' | 'workspace'>, path: string): string;
export declare function reportText({ lines }: Report, dictionary?: Readonly<Record<string, string>>): string;
export declare function failureReport(error: unknown): Report;
