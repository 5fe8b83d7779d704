import { type Flow, type FlowOptions } from './flow.ts';
export declare function startDeviceFlow(options: FlowOptions): Promise<Flow>;
