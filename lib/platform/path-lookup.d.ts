/** Every match on PATH, in order. A relative folder there could lead into a cloned repository, and is left out. */
export declare function programsOnPath(name: string): string[];
