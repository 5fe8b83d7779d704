import { Fault } from '../../../fault/fault.ts';
import { type Text } from '../../../language/text.ts';
import type { OAuthClient, Grant } from '../store/grant.ts';
import type { Registered } from '../store/unused-client.ts';
import type { Discovery } from './discovery.ts';
import { type OAuthContext } from './provider.ts';
export declare const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";
export interface ClientChoice {
    readonly context: OAuthContext;
    readonly discovery: Discovery;
    readonly earlier: Grant | undefined;
    /** The client to use again, if it still fits. */
    readonly registered: Registered | undefined;
    /** Aborts when the sign-in ends, for any reason. */
    readonly signal: AbortSignal;
}
export interface RegistrationRequest {
    readonly scope: string | undefined;
    /** Absent for grants with no browser redirect. */
    readonly redirectUri: string | undefined;
}
/** The earlier dynamic registration, if it can still be used. */
export declare function reusableClient(earlier: Registered | undefined, { server }: Discovery, scope: string | undefined): OAuthClient | undefined;
export declare function noSignOfOAuth({ challenged }: Discovery, evidence: Text): Fault;
/** The client that the settings name, if they name one that this provider takes. */
export declare function namedClient(context: OAuthContext, discovery: Discovery, earlier: Grant | undefined): OAuthClient | undefined;
/** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#client-registration-approaches */
export declare function chooseClient({ context, discovery, earlier, registered, signal }: ClientChoice, request: RegistrationRequest): Promise<OAuthClient>;
