import { Secrets } from '../fault/secrets.ts';
import type { ServerLog } from '../log/server-log.ts';
import type { JsonObject } from '../platform/json.ts';
export declare class Diagnostics {
    #private;
    /** The first line on stdout that was not a message. */
    noise: string | undefined;
    /** How long the last attempt waited in vain for a process that had been sent the version probe. */
    hungAfterProbeMs: number | undefined;
    constructor(log?: ServerLog);
    /** Called when a new process or connection starts, with the secrets that it is given. */
    clear(secrets: Secrets): void;
    addStderr(text: string): void;
    addLogMessage(params: JsonObject): void;
    addNoise(line: Buffer): void;
    get stderr(): string[];
    /** The end of the output, to append to a message. The frames and the banner that end a stack trace are left out. */
    get lastWords(): string;
}
