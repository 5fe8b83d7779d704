import type { Context } from '../context.ts';
import type { ServerRegistry } from '../server-registry.ts';
/**
 * There is one provider for all scopes, since a skill of a nearer scope would replace the user's own whatever its rank.
 * dsh hands it the options of each lookup, with the agent as `scope`, and caches its list by that.
 */
export declare function provideSkills(ctx: Context, registry: ServerRegistry): void;
