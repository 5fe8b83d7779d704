import { type OwnTool } from './own-tool.ts';
export declare const RESOURCE_TOOLS: Record<string, OwnTool>;
