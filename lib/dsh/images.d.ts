import { type ToolValue } from '../catalog/result.ts';
import type { ContentBlock, Context, ToolExecution, ToolExecutionResult } from './services.ts';
export declare const textBlock: (text: string) => ContentBlock;
/** The value as content, with its images in their places. Undefined if plain text is all there is to it. */
export declare function contentWithImages(ctx: Context, exec: ToolExecution, value: ToolValue): Promise<ContentBlock[] | undefined>;
/** Has `content` replace what `render` gives for this call, unless a policy of the host replaces that first. */
export declare function prepareContent(exec: ToolExecution, rendered: ContentBlock[], content: ContentBlock[]): void;
declare function takePrepared(exec: ToolExecution, result: ToolExecutionResult): ContentBlock[] | undefined;
/** dsh 0.2 calls the first, dsh 0.1 the second. Whichever comes first takes the content. */
export declare const PREPARED_CONTENT: {
    projectContent: typeof takePrepared;
    finalizeContent: typeof takePrepared;
};
export {};
