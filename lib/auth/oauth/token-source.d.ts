import { Fault } from '../../fault/fault.ts';
import type { Challenge } from '../challenge.ts';
import type { Stored } from '../store/credential-file.ts';
import type { Tokens } from '../store/grant.ts';
import type { Vault } from '../store/vault.ts';
import { type Context } from './provider.ts';
export declare function isExpired({ expiresAt }: Tokens, now: number): boolean;
/** In the last quarter of its life, or its last minute if that is shorter. */
export declare function isDue({ obtainedAt, expiresAt }: Tokens, now: number): boolean;
export declare class TokenSource {
    #private;
    constructor(context: Context, vault: Vault, challenge: (signal: AbortSignal) => Promise<Challenge | undefined>, closed: AbortSignal);
    /** The client is its own user, so tokens need no person. */
    get unattended(): boolean;
    /** Undefined when nobody is signed in. */
    current(): Promise<Tokens | undefined>;
    /** Tokens to use in the place of `spent`. Undefined, or `spent` again, when only a sign-in can give any. */
    renew(spent: string | undefined): Promise<Tokens | undefined>;
    /** The stored tokens, unless the row has since been given another issuer or client, or a scope that it can just fetch. */
    usable(stored: Stored | undefined): Tokens | undefined;
    signInRequired(): Fault;
}
