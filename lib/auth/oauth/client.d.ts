import type { Client, Grant } from '../store/grant.ts';
import type { Discovery } from './discovery.ts';
import { type Context } from './provider.ts';
export declare const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";
export interface Wish {
    readonly scope: string | undefined;
    /** Absent for grants with no browser redirect. */
    readonly redirectUri: string | undefined;
}
/** The earlier dynamic registration, if it still serves. */
export declare function reusableClient(earlier: Grant | undefined, { server }: Discovery, scope: string | undefined): Client | undefined;
/** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#client-registration-approaches */
export declare function chooseClient(context: Context, discovery: Discovery, earlier: Grant | undefined, wish: Wish, signal: AbortSignal): Promise<Client>;
