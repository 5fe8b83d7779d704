import type { Catalog } from '../../catalog/catalog.ts';
import { type Change, type Signature } from '../../consent/tool-changes/compare.ts';
import { type Words } from '../../language/text.ts';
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
export declare const CHANGE_KINDS: {
    added: import("../../language/text.ts").Text;
    changed: import("../../language/text.ts").Text;
    removed: import("../../language/text.ts").Text;
};
export declare function changeDetail(change: Change, catalog: Catalog): ChangeDetail;
/** Whole, on one line, and with invisible characters spelled out: that is where a hidden instruction would be. */
export declare function quote(value: unknown): string;
/** The fields of a tool that the user should see, quoted. `before` is there if it differs. */
export declare function shownFields({ before, after, }: ToolChange): {
    key: keyof ToolVersion;
    before?: string;
    after: string;
}[];
export declare function changeDetailLines({ tools, instructions }: ChangeDetail): Words[];
