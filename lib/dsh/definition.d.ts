import type { JsonSchemaNode } from '@deepseek-ai/dsh-tools';
import type { Tool } from '../catalog/catalog.ts';
import { type JsonObject } from '../platform/json.ts';
import type { Caller } from '../supervisor/calls.ts';
import type { Server } from '../supervisor/server.ts';
import type { ContentBlock, Context, ToolDefinition, ToolExecution } from './services.ts';
export declare function callerOf(ctx: Context, { signal, agent }: ToolExecution): Caller;
/** Rethrows a failure in the words that the model is to read. */
export declare function tellModel(server: string): (error: unknown) => never;
/** dsh hands over arguments that it could not parse as a string. Running the tool without them would be a guess. */
export declare function argumentsOf(args: unknown): JsonObject;
export declare const ANY_RESULT: JsonSchemaNode;
export declare function renderResult(_args: unknown, value: unknown): ContentBlock[];
export declare function defineBridgedTool(ctx: Context, server: Server, tool: Tool): ToolDefinition;
