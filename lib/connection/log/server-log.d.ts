import type { Spec } from '../../settings/schema.ts';
import type { Secrets } from '../../settings/secrets/secrets.ts';
import { type JsonObject } from '../../platform/json/json.ts';
export declare class ServerLog {
    #private;
    readonly path: string;
    /** Those of the latest connection. Our own events can name a tool, and even a name can hold a secret. */
    secrets: Secrets | undefined;
    private constructor();
    /** All that write to one log in this process share it, so that their lines stay in order. */
    static of(home: string, { serverName, project }: Pick<Spec, 'serverName' | 'project'>): ServerLog;
    addEvent(text: string, level?: string): void;
    /** A function that takes one stream's chunks as they come. A secret can arrive in two of them, so only whole lines go on. */
    stderrWriter(): (chunk: string, secrets: Secrets) => void;
    /** A line on stdout that is not a message. */
    addStdout(line: Buffer, secrets: Secrets): void;
    /** @see https://modelcontextprotocol.io/specification/2025-11-25/server/utilities/logging#log-message-notifications */
    addMessage({ level, logger, data }: JsonObject, secrets: Secrets): void;
    /** Resolves once all that was added so far is on the disk, or has failed to get there. */
    flush(): Promise<void>;
}
