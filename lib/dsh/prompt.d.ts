import type { Directory } from './own-tool.ts';
import type { Context } from './services.ts';
export declare function contributePrompt(ctx: Context, directory: Directory): void;
