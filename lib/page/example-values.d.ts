import type { JsonObject } from '../platform/json/json.ts';
export declare function refuseExamples(settings: JsonObject, secrets?: readonly string[]): void;
