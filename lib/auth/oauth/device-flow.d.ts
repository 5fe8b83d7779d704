import { type Flow, type Plan } from './flow.ts';
export declare function startDeviceFlow(plan: Plan): Promise<Flow>;
