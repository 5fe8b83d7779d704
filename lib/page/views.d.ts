import type { CommandContext } from '../commands/command.ts';
import type { ServerSnapshot } from '../servers/snapshot.ts';
import type { Job } from './jobs.ts';
import type { ServerDetail, ServerSummary } from './protocol.ts';
export declare function serverSummaryOf(snapshot: ServerSnapshot, job: Job | undefined, shadowed: boolean): ServerSummary;
export declare function troubledFirst(servers: readonly ServerSummary[]): ServerSummary[];
export declare function detailOf(context: CommandContext, snapshot: ServerSnapshot): Promise<ServerDetail>;
