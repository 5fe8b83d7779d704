import type { Secrets } from '../../settings/secrets/secrets.ts';
import { type JsonObject } from '../../platform/json/json.ts';
export declare class ServerLog {
    #private;
    constructor(path: string);
    /** Writes at once what this process holds for the log at `path`. */
    static flushAll(path: string): Promise<void>;
    /** `text` must be masked already. */
    addEvent(text: string, level?: string): void;
    /** Takes chunks as they come. A secret can arrive in two of them, so only whole lines go on. */
    addStderr(chunk: string, secrets: Secrets): void;
    /** A line on stdout that is not a message. */
    addStdout(line: Buffer, secrets: Secrets): void;
    /** @see https://modelcontextprotocol.io/specification/2025-11-25/server/utilities/logging#log-message-notifications */
    addMessage({ level, logger, data }: JsonObject, secrets: Secrets): void;
    /** Resolves once all that was added so far is on the disk, or has failed to get there. */
    flush(): Promise<void>;
}
