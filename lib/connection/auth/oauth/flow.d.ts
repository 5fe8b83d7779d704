import type { OAuthClient } from '../store/grant.ts';
import type { ClientChoice } from './client.ts';
import type { ScopeChoices } from './scope.ts';
import type { OAuthErrorResponse, IssuedTokens } from './token-endpoint.ts';
export interface FlowOptions extends ClientChoice {
    readonly scopes: ScopeChoices;
    /** Asks another process to free the callback port, if its sign-in is one that no user asked for. */
    readonly claimPort: () => Promise<void>;
    readonly save: (issued: IssuedTokens, requestedScope: string | undefined) => Promise<void>;
    /** Ends the sign-in with an error from the provider. `what` says which step it refused. */
    readonly refused: (what: string, errorResponse: OAuthErrorResponse) => Promise<never>;
}
/** What the user must do. */
export interface Instructions {
    readonly authorizationUrl: string;
    /** The code to confirm there, in a device sign-in. */
    readonly userCode?: string;
    /** Resolves if the provider refuses a scope that we added, and the user must open a new link. */
    readonly next: Promise<Instructions>;
}
/** A sign-in that is waiting for the user. */
export interface Flow {
    readonly client: OAuthClient;
    readonly instructions: Instructions;
    readonly redirectUri?: string;
    /** Takes the address that the browser was sent back to. False if it does not belong to this sign-in. */
    paste?(text: string): boolean;
    /** Resolves once the grant is saved. */
    readonly done: Promise<void>;
}
export interface Pkce {
    readonly verifier: string;
    readonly params: {
        readonly code_challenge: string;
        readonly code_challenge_method: 'S256';
    };
}
/** @see https://www.rfc-editor.org/rfc/rfc7636#section-4.1 */
export declare function createPkce(): Pkce;
