import { type Json } from '../../platform/json/json.ts';
import type { Draft } from './draft.ts';
/** In a file that is known to be VS Code's, a server's rules apply only together with `sandboxEnabled`. */
export declare function applyFileRules(draft: Draft, root: Json): void;
export declare function sandboxSwitch(draft: Draft): void;
