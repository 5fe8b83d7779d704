import { type OwnTool } from './own-tool.ts';
export declare function conflictNote(name: string): string;
export declare const statusTool: OwnTool;
export declare const connectTool: OwnTool;
