import type { Flow, Plan } from './flow.ts';
export declare function startCodeFlow(plan: Plan): Promise<Flow>;
