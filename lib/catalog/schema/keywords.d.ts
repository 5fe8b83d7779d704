import { type JsonObject } from '../../platform/json/json.ts';
/** Is told of each repair. `loosens` means that the schema may now accept values that it refused before. */
export type ReportRepair = (repair: string, loosens?: boolean) => void;
/** Keywords that say nothing about which values are valid. */
export declare const ANNOTATIONS: Set<string>;
/** Sets and deletes keys of `node`, and changes nothing that those keys hold. */
export declare function repairKeywords(node: JsonObject, report: ReportRepair): void;
