import type { OAuthClient, Grant } from '../store/grant.ts';
import type { Discovery } from './discovery.ts';
import { type OAuthContext } from './provider.ts';
export declare const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";
export interface RegistrationRequest {
    readonly scope: string | undefined;
    /** Absent for grants with no browser redirect. */
    readonly redirectUri: string | undefined;
}
/** The earlier dynamic registration, if it can still be used. */
export declare function reusableClient(earlier: Grant | undefined, { server }: Discovery, scope: string | undefined): OAuthClient | undefined;
/** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#client-registration-approaches */
export declare function chooseClient(context: OAuthContext, discovery: Discovery, earlier: Grant | undefined, request: RegistrationRequest, signal: AbortSignal): Promise<OAuthClient>;
