import { type ToolValue } from '../../calls/results/result.ts';
import type { ToolRunContext } from '../context.ts';
export declare function passNotesOn(exec: ToolRunContext, value: ToolValue): void;
