/**
 * Whether a pattern keeps to the syntax that JavaScript, Rust and Python share. It is never run.
 * @see https://json-schema.org/draft/2020-12/json-schema-core#section-6.4
 */
export declare function isPortablePattern(pattern: string): boolean;
