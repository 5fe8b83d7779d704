import type { Raw } from './keys.ts';
import { type OAuthSettings, Settings, type Spec } from './schema.ts';
/** How requests are authorized. `auto`: not at all, until the server asks for OAuth. */
export type AuthMode = 'none' | 'bearer' | 'oauth' | 'auto';
/** Whether the grant gets tokens for the client or the job itself, so that nobody signs in. */
export declare function needsNoUser({ grant }: Pick<OAuthSettings, 'grant'>): boolean;
export declare function authMode(spec: Settings): AuthMode;
export declare function maySignIn(spec: Settings): boolean;
/** Throws an `invalid-config` fault for the first thing that is wrong. It never quotes a value, which may be a secret. */
export declare function checkValues(raw: Raw): Settings;
/** As `checkValues`, and it also checks the rules between keys. */
export declare function toSpec(raw: Raw): Spec;
