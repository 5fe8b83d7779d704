import type { Dictionary } from '../text.ts';
export declare const zh: Dictionary;
