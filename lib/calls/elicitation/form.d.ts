import type { ElicitResult } from '@modelcontextprotocol/client';
import { type Dialogue } from './dialogue.ts';
import { type FormField } from './field.ts';
export declare class Form {
    #private;
    constructor(dialogue: Dialogue, fields: readonly FormField[]);
    fillIn(): Promise<ElicitResult>;
}
