import { type ToolValue } from '../../calls/results/result.ts';
import type { ContentBlock, Context, ToolExecution, ToolExecutionResult } from '../context.ts';
/** Whose model the content is for. */
type Reader = Pick<ToolExecution, 'agent' | 'signal'>;
export declare const textBlock: (text: string) => ContentBlock;
/** The value with the paths of its files. If it has images, also its content with each image in its place. */
export declare function placeBinaryContent(ctx: Context, exec: Reader, given: ToolValue): Promise<{
    value: ToolValue;
    content?: ContentBlock[];
}>;
/** Makes `content` the result of this call in place of `rendered`, unless a policy of the host has changed that. */
export declare function prepareContent(exec: ToolExecution, rendered: ContentBlock[], content: ContentBlock[]): void;
/** Spread into the definition of a tool that calls `prepareContent`. */
export declare const PREPARED_CONTENT: Record<"finalizeContent" | "projectContent", (exec: ToolExecution, result: ToolExecutionResult) => ContentBlock[] | undefined>;
export {};
