import { type Text } from '../../language/text.ts';
import type { Decider, Host } from '../../platform/host.ts';
import type { Server } from '../../servers/server.ts';
/** Resolves to a note for the model, if the user has allowed any. `hasRestarted`: dsh has read the new settings. */
export declare function offerHosts(server: Server, blocked: readonly string[], { prompter, signal }: Decider, host: Host, hasRestarted: () => boolean): Promise<Text | undefined>;
