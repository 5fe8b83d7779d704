import type { Catalog } from '../catalog/catalog.ts';
import { type Change, type Signature } from '../catalog/changes.ts';
/** Of an earlier version, only the description may be known. */
export type ToolVersion = {
    description: string;
} & Partial<Signature>;
export interface ToolChange {
    name: string;
    kind: 'added' | 'changed' | 'removed';
    before?: ToolVersion;
    after?: ToolVersion;
}
export interface ChangeDetail {
    tools: ToolChange[];
    instructions?: {
        before?: string;
        after: string;
    };
}
export declare function changeDetail(change: Change, catalog: Catalog): ChangeDetail;
export declare function changeDetailLines({ tools, instructions }: ChangeDetail): string[];
