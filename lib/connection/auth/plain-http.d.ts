import type { HttpAccess } from './access.ts';
/** The host that gets credentials over plain http, unless it is this machine. */
export declare function plainHttpHost({ target, oauth }: Pick<HttpAccess, 'target' | 'oauth'>): string | undefined;
