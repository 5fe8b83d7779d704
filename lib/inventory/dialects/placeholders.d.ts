import { type Json } from '../../platform/json/json.ts';
import type { Draft } from './draft.ts';
/** The project is the one that holds the file, never the folder that dsh runs in: that could be any cloned repository. */
export declare function fillPlaceholders(draft: Draft, root: Json): void;
