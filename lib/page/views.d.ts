import { type Dictionary } from '../language/text.ts';
import type { ServerSnapshot } from '../servers/snapshot.ts';
import type { Job } from './jobs.ts';
import type { PageContext } from './page-context.ts';
import { type ServerDetail, type ServerSummary, type SkillSummary, type ToolSummary } from './protocol.ts';
export declare function serverSummaryOf(snapshot: ServerSnapshot, job: Job | undefined, shadowed: boolean, dictionary: Dictionary): ServerSummary;
export declare function inListOrder(servers: readonly ServerSummary[]): ServerSummary[];
/** `tools` are some of the server's own. */
export declare function toolsOf({ spec, catalog, exposed }: ServerSnapshot, tools?: readonly import("../catalog/catalog.ts").Tool[]): ToolSummary[];
export declare function skillsOf({ exposed }: ServerSnapshot): SkillSummary[];
export declare function detailOf({ host, dictionary }: PageContext, snapshot: ServerSnapshot): Promise<ServerDetail>;
