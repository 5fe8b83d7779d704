import type { ServerSnapshot } from '../servers/snapshot.ts';
import type { ToolChanges } from './protocol.ts';
export declare function changesOf({ catalog, review }: ServerSnapshot): ToolChanges | undefined;
