import * as v from 'valibot';
import { type Text } from '../../language/text.ts';
import type { Host } from '../host.ts';
export interface UserDataFormat<T extends {
    version: number;
}> {
    /** Use loose objects, so that a field that a later release adds is kept. */
    readonly schema: v.GenericSchema<T>;
    /** The content when there is no file yet. Its `version` is the newest that this release understands. */
    readonly empty: T;
    /** For content that the user cannot simply decide again. A damaged file then refuses every change, with this fix. */
    readonly repair?: Text;
    /** Writes it on one line, for content that is large and deep. */
    readonly compact?: boolean;
    /** A lock that several files share. */
    readonly lockFile?: string;
}
export declare class UserData<T extends {
    version: number;
}> {
    #private;
    readonly path: string;
    constructor(path: string, format: UserDataFormat<T>);
    /** Rejects with a fault if the file cannot be used. The caller must then allow nothing. */
    read(): Promise<T>;
    readIfPresent(): Promise<T | undefined>;
    /** Saves what `change` makes of the current content, under a lock. A damaged file is set aside, and counts as empty. */
    update(host: Pick<Host, 'warn'>, change: (content: T) => T): Promise<T>;
    /** Calls `onChange` soon after any process has changed the file. Returns a function that ends the watch. */
    watch(onChange: () => void): () => void;
}
