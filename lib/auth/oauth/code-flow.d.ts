import { type Flow, type Plan } from './flow.ts';
export declare function startCodeFlow(plan: Plan): Promise<Flow>;
