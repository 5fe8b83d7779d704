import { type Words } from '../../language/text.ts';
import type { ServerStatus } from './view.ts';
export declare function listLines(statuses: readonly ServerStatus<Words>[]): Words[];
