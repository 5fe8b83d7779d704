import type { Text, Words } from '../../../language/text.ts';
import type { DpopKey, OAuthClient } from '../store/grant.ts';
import type { ClientChoice } from './client.ts';
import type { ScopeChoices } from './scope.ts';
import type { OAuthErrorResponse, IssuedTokens } from './token-endpoint.ts';
export interface FlowOptions extends ClientChoice {
    readonly scopes: ScopeChoices;
    readonly dpopKey: DpopKey | undefined;
    /** Asks another process to free the callback port, if its sign-in is one that no user asked for. */
    readonly claimPort: () => Promise<void>;
    readonly save: (issued: IssuedTokens, requestedScope: string | undefined) => Promise<void>;
    /** Ends the sign-in with an error from the provider. `what` says which step it refused. */
    readonly refused: (what: Text, errorResponse: OAuthErrorResponse) => Promise<never>;
}
/** What the user must do. */
export interface Instructions {
    readonly authorizationUrl: string;
    /** The code to confirm there, in a device sign-in. */
    readonly userCode?: string;
    /** It replaces a link whose scope the provider refused. */
    readonly hasFewerScopes?: boolean;
    /** Resolves if the provider refuses a scope that we added or wants DPoP, and the user must open a new link. */
    readonly next: Promise<Instructions>;
}
/** A pasted address that was of no use. */
export interface Slip {
    /** What the provider said of the code in it, if it got that far. */
    readonly refusal?: Words;
}
/** A sign-in that is waiting for the user. */
export interface Flow {
    readonly client: OAuthClient;
    readonly instructions: Instructions;
    readonly redirectUri?: string;
    /** Takes the address that the browser was sent back to. After a slip, the sign-in goes on waiting. */
    paste?(text: string): Promise<Slip | undefined>;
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
