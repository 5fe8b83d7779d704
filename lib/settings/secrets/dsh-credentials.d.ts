import { type JsonObject } from '../../platform/json/json.ts';
export interface DshCredentials {
    /** dsh 0.1.0 has the names at the top level. Later versions write `version: 1`, with the names under `refs`. */
    readonly layout: 'flat' | 'versioned';
    readonly values: JsonObject;
    /** The secrets at the top level of a versioned file, where dsh does not read them. */
    readonly ignoredNames: readonly string[];
}
export declare function dshCredentialsPath(home: string): string;
/** Undefined if the text has neither layout. The parser's errors are dropped, since they quote the text. */
export declare function parseDshCredentials(text: string): Promise<DshCredentials | undefined>;
/** The values that a name has outside the file. */
export interface OtherSources {
    /** In the environment that dsh was started with. */
    readonly inherited: string | undefined;
    /** In a `.env` file. */
    readonly dotEnv: string | undefined;
}
/** Finds a name in the order of the dsh that writes the file's layout: 0.1 prefers the environment, and 0.2 the file. */
export declare function lookUpInDshCredentials(home: string, name: string, others: OtherSources): Promise<string | undefined>;
