import { type JsonObject } from '../../platform/json/json.ts';
export type Task = 
/** `questions` holds the params of each elicitation that the task waits for, by its key. */
{
    readonly status: 'running';
    readonly pollIntervalMs: number;
    readonly questions: ReadonlyMap<string, JsonObject>;
} | {
    readonly status: 'completed';
    readonly result: JsonObject;
} | {
    readonly status: 'failed';
    readonly error: Error;
};
export declare function taskIdOf({ taskId }: JsonObject): string;
/** Reads the result of `tasks/get`. */
export declare function readTask({ status, statusMessage, pollIntervalMs, inputRequests, result, error }: JsonObject): Task;
