import { type Flow, type FlowOptions } from './flow.ts';
export declare function startCodeFlow(options: FlowOptions): Promise<Flow>;
