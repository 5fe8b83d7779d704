import { type JsonObject } from '../platform/json/json.ts';
/** `key` is the nearest one above the text. */
export type TextChange = (text: string, key: string) => string;
export declare function textsIn(value: unknown): string[];
export declare function mapTexts(settings: JsonObject, change: TextChange): JsonObject;
