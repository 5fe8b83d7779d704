import { type JsonObject } from '../platform/json/json.ts';
import type { ToolExecution } from './context.ts';
/** The arguments with each large number as the model wrote it. Where that is not known, as in Code Mode, they are unchanged. */
export declare function withWrittenNumbers(args: JsonObject, exec: ToolExecution): JsonObject;
