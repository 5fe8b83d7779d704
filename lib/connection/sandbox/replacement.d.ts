import type { OnClose } from './on-close.ts';
/** Reports each of `paths` that is made, removed or replaced. */
export declare function watchForReplacement(paths: readonly string[], onClose: OnClose, onReplaced: (path: string) => void): void;
