import type { ServerSnapshot } from '../supervisor/snapshot.ts';
import type { Job } from './jobs.ts';
import type { ServerDetail, ServerSummary } from './protocol.ts';
export declare function summaryOf(snapshot: ServerSnapshot, job: Job | undefined): ServerSummary;
export declare function troubledFirst(servers: readonly ServerSummary[]): ServerSummary[];
export declare function detailOf(snapshot: ServerSnapshot): ServerDetail;
