import { type Approval } from '../consent/project-approval.ts';
import type { ProjectEntry } from '../consent/project-approval.ts';
import { TrustStore } from '../consent/folders/trust-store.ts';
import type { OwnedServer, Server, ServerHooks } from '../servers/server.ts';
/** `name-taken`: one of the user's own servers has its name. */
export type Standing = Approval | 'name-taken';
export declare function standingOf(entry: ProjectEntry, trust: TrustStore, ownNames: ReadonlySet<string>): Standing;
export declare function createProjectServer(entry: ProjectEntry, standing: Standing, hooks: ServerHooks): OwnedServer;
export declare function isProjectServer(server: Server): boolean;
