import { type Document, type YAMLMap, type YAMLSeq } from 'yaml';
/** A value that dsh evaluates when it loads the row. */
export interface Expression {
    readonly __jsExpr: string;
}
export declare function isExpression(value: unknown): value is Expression;
/** Whether there is an expression anywhere inside `value`. */
export declare function hasExpression(value: unknown): boolean;
export interface PatchFile {
    readonly path: string;
    /** Undefined if there is no such file. */
    readonly text: string | undefined;
    readonly document: Document;
    readonly patches: YAMLSeq;
    lineOf(node: YAMLMap): number;
}
export declare function parsePatchFile(path: string, text: string | undefined): PatchFile;
export declare function readPatchFile(path: string): Promise<PatchFile>;
export declare function mapsIn(list: unknown): YAMLMap[];
