import type { Member } from '../../inventory/server-set.ts';
import type { Host } from '../../platform/host.ts';
import type { Context } from '../context.ts';
/** The only servers that this run has, if the user has chosen some. */
export declare function selectedServers(host: Host): ReadonlySet<string> | undefined;
/** Resolves if the headless run may go on, or once `ended` aborts. `members` are all the servers that it has. */
export declare function endRunUnlessMet(ctx: Context, host: Host, members: readonly Member[], ended: AbortSignal): Promise<void>;
/** For a dsh that is neither headless nor `dsh web`, where the user can mend the server. There a row fails, as the built-in bridge's does. */
export declare function failRowUnlessMet(ctx: Context, host: Host, members: readonly Member[]): Promise<void>;
