import type { OAuthSettings } from '../../../settings/schema.ts';
import type { OAuthContext } from './provider.ts';
type NamedProvider = NonNullable<OAuthSettings['identityProvider']>;
/** The same for all servers that share the sign-in. It has spaces, so it is never the name of a server. */
export declare function sharedCredentialKey(provider: NamedProvider): string;
/** Keeps the server's settings on the browser, the network and the store. Those on its own client and tokens do not apply. */
export declare function identityProviderContext(context: OAuthContext): OAuthContext;
export {};
