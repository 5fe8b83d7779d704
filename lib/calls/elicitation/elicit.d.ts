import type { ElicitResult } from '@modelcontextprotocol/client';
import type { UserPrompter } from '../../platform/host.ts';
import { type JsonObject } from '../../platform/json/json.ts';
export interface Asker {
    readonly server: string;
    readonly serverUrl: string | undefined;
    readonly prompter: UserPrompter;
    readonly signal: AbortSignal;
}
export declare function elicit({ server, serverUrl, prompter, signal }: Asker, params: JsonObject): Promise<ElicitResult>;
