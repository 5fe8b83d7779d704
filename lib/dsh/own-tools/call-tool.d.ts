import type { OwnTool } from './own-tool.ts';
export declare const callTool: OwnTool;
