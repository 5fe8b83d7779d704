import type { OwnedServer } from '../../servers/server.ts';
import type { Context } from '../context.ts';
/** In a one-shot run, a function that lets the servers that have only cached tools finish their first attempt. */
export declare function listingFinisher(ctx: Context): ((servers: readonly OwnedServer[]) => Promise<void>) | undefined;
