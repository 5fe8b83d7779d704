import type { OAuthTarget } from '../../config/target.ts';
import type { Grant } from '../store/grant.ts';
import type { Discovery } from './discovery.ts';
export declare function scopeList(...scopes: (string | undefined)[]): string[];
/**
 * The configured scopes, else the challenge's, else the resource's: never the authorization server's whole list.
 * After a step-up challenge, the earlier scopes and the challenged ones come on top.
 */
export declare function chooseScope(settings: OAuthTarget, { metadata, resourceScopes }: Discovery, challenged: string | undefined, earlier: Grant | undefined): string | undefined;
