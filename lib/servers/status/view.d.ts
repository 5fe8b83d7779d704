import type { OAuthView } from '../../connection/auth/oauth/oauth.ts';
import { type Skipped } from '../../catalog/catalog.ts';
import type { Change } from '../../consent/tool-changes/compare.ts';
import { type FaultView } from '../../fault/fault.ts';
import { type Words } from '../../language/text.ts';
import type { ServerSnapshot, ServerState } from '../snapshot.ts';
import { type PromptCost } from './prompt-cost.ts';
export interface ChangeView {
    /** ISO 8601. */
    at: string;
    added: string[];
    changed: string[];
    removed: string[];
    instructions: boolean;
}
export interface SignInView {
    issuer?: string;
    requestedScopes: string[];
    grantedScopes: string[];
    /** ISO 8601. */
    expiresAt?: string;
    refreshable: boolean;
    store?: OAuthView['store'];
    /** The token is bound to a key. */
    dpop?: true;
    /** Where the sign-in is, under the enterprise grant. */
    identityProvider?: string;
    redirectUri?: string;
}
export interface ServerStatus<Wording extends Words = string> {
    name: string;
    state: ServerState['tag'];
    /** `unknown` when the settings are not valid. */
    transport: 'stdio' | 'streamable-http' | 'sse' | 'unknown';
    auth: 'none' | 'bearer' | 'oauth';
    toolCount: number;
    /** The names of its skills in dsh. */
    skills?: string[];
    fault?: FaultView<Wording>;
    /** While reconnecting: the number of the next attempt, and the wait for it. */
    attempt?: number;
    retryInMs?: number;
    protocolVersion?: string;
    onDemand?: true;
    promptCost: PromptCost;
    /** The trusted workspace that a local server runs in. */
    workspace?: string;
    /** Where it runs instead, since the workspace is not trusted. */
    privateFolder?: string;
    signIn?: SignInView;
    skipped?: Skipped[];
    /** What waits for approval under `toolChanges: hold`. */
    held?: ChangeView;
    lastChange?: ChangeView;
    warnings?: Wording[];
}
export declare function changeView({ at, added, changed, removed, instructions }: Change): ChangeView;
/** The status for a user: its words can still be put into their language. */
export declare function statusForUser(snapshot: ServerSnapshot): ServerStatus<Words>;
/** The status as plain JSON, in English. The host refuses a value with undefined members. */
export declare function statusOf(snapshot: ServerSnapshot): ServerStatus;
