import { Fault } from '../../fault/fault.ts';
import { type Words } from '../../language/text.ts';
import { type Json, type JsonObject } from '../../platform/json/json.ts';
import type { Dialect, Source } from '../dialects/dialect.ts';
import { type Document } from '../dialects/document.ts';
import type { Draft } from '../dialects/draft.ts';
import { type Unnamed } from './server-names.ts';
export interface ListedServer extends Unnamed {
    readonly path: Draft['path'];
    /** Its file and line. */
    readonly place: Words;
    /** The folder of the project that it belongs to, if it belongs to one. */
    readonly project?: string;
    /** In our keys, but not yet checked. */
    readonly settings: JsonObject;
    /** Defaults, over which those of a row win. */
    readonly implied: JsonObject;
    readonly notes: readonly Words[];
    /** Why it must not be used. */
    readonly refusal?: Fault;
    /** It is refused only because it is a part of the other client. */
    readonly isBuiltIn?: boolean;
}
/** Undefined if the source has no list of servers. */
export declare function listServersIn(document: Document, dialect: Dialect, origin: Omit<Source, 'root'>): Promise<ListedServer[] | undefined>;
export interface ClientFile {
    readonly dialect: Dialect;
    /** Undefined if the file has no list of servers. */
    readonly servers: ListedServer[] | undefined;
}
/** Undefined if there is no such file. Throws a fault that names the file and the line. */
export declare function readClientFile(path: string, cwd: string, { isCopied }?: {
    isCopied?: boolean | undefined;
}): Promise<ClientFile | undefined>;
export declare function noServersFault(source: Words): Fault;
export declare function readConfigFile(configFile: Json, home: string, cwd: string): Promise<ListedServer[]>;
