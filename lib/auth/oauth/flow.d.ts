import type { Client, Grant, Tokens } from '../store/grant.ts';
import type { Discovery } from './discovery.ts';
import type { Context } from './provider.ts';
export interface Plan {
    readonly context: Context;
    readonly discovery: Discovery;
    readonly scope: string | undefined;
    readonly earlier: Grant | undefined;
    /** Aborts when the sign-in ends, in any way. */
    readonly signal: AbortSignal;
    /** Asks an unasked sign-in of another process to give up its port. */
    readonly claimPort: () => Promise<void>;
    readonly save: (client: Client, tokens: Tokens) => Promise<void>;
}
/** A sign-in that is waiting for the person. */
export interface Flow {
    readonly client: Client;
    readonly link: string;
    /** The code to enter there, in a device sign-in. */
    readonly userCode?: string;
    readonly redirectUri?: string;
    /** Takes the address that the browser was sent back to. False if it is not of this sign-in. */
    paste?(text: string): boolean;
    /** Resolves once the grant is saved. */
    readonly done: Promise<void>;
}
