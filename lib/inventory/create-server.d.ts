import { type Words } from '../language/text.ts';
import type { OwnedServer, ServerHooks } from '../servers/server.ts';
import type { Spec } from '../settings/schema.ts';
import type { Listed } from './resolve.ts';
export declare function runningServer(spec: Spec, notes: readonly Words[], hooks: ServerHooks): OwnedServer;
export declare function createServer(listed: Listed, hooks: ServerHooks): OwnedServer;
