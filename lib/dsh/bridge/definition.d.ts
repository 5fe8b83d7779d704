import type { JsonSchemaNode } from '@deepseek-ai/dsh-tools';
import type { Tool } from '../../catalog/catalog.ts';
import type { Caller } from '../../calls/caller.ts';
import type { Server } from '../../servers/server.ts';
import type { ContentBlock, Context, ToolDefinition, ToolExecution } from '../context.ts';
export declare function callerOf(ctx: Context, { signal, agent }: ToolExecution, hooks?: Pick<Caller, 'checkTool' | 'onBlockedHost'>): Caller;
export declare const ANY_RESULT: JsonSchemaNode;
export declare function renderResult(_args: unknown, value: unknown): ContentBlock[];
export declare function defineBridgedTool(ctx: Context, server: Server, tool: Tool): ToolDefinition;
