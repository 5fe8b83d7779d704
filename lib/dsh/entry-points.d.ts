import type { CommandResult } from '@deepseek-ai/dsh-commands';
import { type JsonObject } from '../platform/json/json.ts';
/** dsh passes on arguments that it could not parse as a string. Running the tool without them would be a guess. */
export declare function argumentsOf(given: unknown): JsonObject;
/**
 * Wraps the body of a tool. The arguments are read before the body starts, and the body is awaited here, so no
 * rejection is left unhandled: that would end dsh. A fault names `server`, or else the server in the arguments.
 */
export declare function toolEntry<Execution, Value>(run: (args: JsonObject, exec: Execution) => Value | Promise<Value>, server?: string): (given: unknown, exec: Execution) => Promise<Value>;
/** Wraps the body of a slash command, so that a failure is its answer. */
export declare function commandEntry<Invocation>(run: (invocation: Invocation) => Promise<CommandResult>): (invocation: Invocation) => Promise<CommandResult>;
