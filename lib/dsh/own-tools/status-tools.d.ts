import { type Text } from '../../language/text.ts';
import type { Server } from '../../servers/server.ts';
import { type ServerSnapshot } from '../../servers/snapshot.ts';
import type { Context } from '../context.ts';
import type { ServerRegistry } from '../server-registry.ts';
import { type OwnTool } from './own-tool.ts';
export declare function conflictNote(name: string): Text;
/** Where nobody can be asked, each fix says at once what the user must do. */
export declare function snapshotsForModel(ctx: Context, { host }: ServerRegistry, servers: readonly Server[]): ServerSnapshot[];
export declare const statusTool: OwnTool;
export declare const connectTool: OwnTool;
