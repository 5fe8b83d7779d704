import { type Text } from '../language/text.ts';
import type { Secrets } from './secrets/secrets.ts';
import type { ChildCommand } from '../platform/processes/child.ts';
import type { Host } from '../platform/host.ts';
import { type ProxyServer } from './proxy.ts';
import type { SandboxRules } from './sandbox.ts';
import type { OAuthSettings, Spec } from './schema.ts';
import { type AuthMode } from './spec.ts';
interface Addressed {
    /** Stands for the hosts, databases and accounts that its stored secrets name. A new password leaves it the same. */
    readonly addresses?: string;
}
export interface StdioTarget extends ChildCommand, Addressed {
    readonly kind: 'stdio';
    /** Only the row's own variables. */
    readonly env: Record<string, string>;
    /** The variables of dsh that it does not inherit because they are secrets. */
    readonly withheld: readonly string[];
    /** About placeholders that stayed in `args`. */
    readonly notes: readonly Text[];
    readonly sandbox: SandboxRules | undefined;
    readonly secrets: Secrets;
}
export interface IdentityProvider {
    readonly issuer: string;
    readonly clientId: string;
    readonly clientSecret?: string;
}
export interface OAuthTarget extends OAuthSettings {
    readonly identityProvider?: IdentityProvider;
    readonly credentialKey: string;
    readonly storePath: string;
    readonly clientSecret?: string;
    readonly privateKey?: string;
}
export interface HttpTarget extends Addressed {
    readonly kind: 'http';
    readonly url: string;
    /** Names are in lower case. */
    readonly headers: Record<string, string>;
    readonly headersHelper?: readonly string[];
    readonly auth: AuthMode;
    readonly oauth: OAuthTarget;
    readonly tls: {
        readonly ca?: string;
        readonly cert?: string;
        readonly key?: string;
    };
    readonly proxy?: ProxyServer | false;
    readonly connectTimeoutMs: number;
    /** Where the row sets something that is named like a key: its variable, or else its setting. */
    readonly keys: readonly string[];
    readonly secrets: Secrets;
}
export type Target = StdioTarget | HttpTarget;
/** Whether the value at this path, such as `env.PGHOST`, may decide what runs or where a request goes. */
export declare function requiresTrustedSource(path: string): boolean;
/** Checks one header, and removes the second `Bearer` that results when a variable already starts with one. */
export declare function headerValue(key: string, written: string | null | undefined): string;
/** Sends nothing and starts nothing. Throws `missing-secret` or `invalid-config`. */
export declare function resolveTarget(spec: Spec, host: Host): Promise<Target>;
export {};
