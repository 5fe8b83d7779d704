import { type Json } from '../../platform/json.ts';
import type { Draft } from './draft.ts';
/** A client that was registered for another program has that program's redirect URI. */
export declare function callbackKeys(redirectUri: string): Record<string, Json> | undefined;
export declare function translateCommonKeys(draft: Draft): void;
