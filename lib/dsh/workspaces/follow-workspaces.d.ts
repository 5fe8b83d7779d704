import type { Context } from '../context.ts';
import type { ServerRegistry } from '../server-registry.ts';
import type { Projects } from './projects.ts';
export declare function followWorkspaces(ctx: Context, registry: ServerRegistry, projects: Projects): void;
