import type { Json } from './json.ts';
/**
 * Sets the value at `path`, making the objects on the way, or removes it if `value` is undefined. `text` must hold an
 * object, or nothing but comments. Only the comments inside the old value go with it.
 */
export declare function setJsonValue(text: string, path: readonly string[], value: Json | undefined): string;
