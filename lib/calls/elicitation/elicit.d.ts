import type { ElicitResult } from '@modelcontextprotocol/client';
import type { UserPrompter } from '../../platform/host.ts';
import { type JsonObject } from '../../platform/json/json.ts';
export interface Asker {
    readonly server: string;
    readonly serverUrl: string | undefined;
    readonly prompter: UserPrompter;
    readonly signal: AbortSignal;
    /** The user has accepted this link before, but the server still asks. */
    readonly isRepeated?: boolean;
}
export declare function elicit(asker: Asker, params: JsonObject): Promise<ElicitResult>;
