import type { Agent } from '../context.ts';
export declare class Audience {
    #private;
    get isEmpty(): boolean;
    get agents(): Agent[];
    add(agent: Agent | undefined): void;
}
