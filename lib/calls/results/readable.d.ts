/** The parts of one result, each in its place. If any was changed, one more part says how. */
export declare function readableParts(parts: string[]): string[];
