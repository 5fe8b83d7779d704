import { type Json, type JsonObject } from '../platform/json/json.ts';
import { type CommandContext, type Report } from './command.ts';
export declare function prompts(context: CommandContext, name: string): Promise<Report>;
/** The content of all the messages, as that of one. If some are the assistant's, each says whose it is. */
export declare function promptBlocks(messages: readonly JsonObject[]): Json[];
/** The report's lines are the prompt's text and nothing else. */
export declare function prompt(context: CommandContext, name: string, promptName: string, pairs: readonly string[]): Promise<Report>;
