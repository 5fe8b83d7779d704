import type { Client } from '@modelcontextprotocol/client';
import type { Spec } from '../../settings/schema.ts';
export interface SubscriptionEvents {
    /** A change may have been announced while no subscription was open. */
    onToolsChanged(): void;
    onHealthCheckNeeded(): void;
}
/** Resolves when the tools may be listed. `ended` resolves once `signal` has stopped the subscription. */
export declare function subscribe(client: Client, { reconnect, discoveryTimeoutMs }: Spec, events: SubscriptionEvents, signal: AbortSignal): Promise<{
    ended: Promise<void>;
}>;
