import type { ListedServer } from './config-file.ts';
import { Fault } from '../../fault/fault.ts';
import type { ProjectEntry } from '../../consent/project-approval.ts';
export declare function refusedEntry(folder: string, name: string, fault: Fault): ProjectEntry;
export declare function projectEntry(folder: string, name: string, listed: ListedServer): ProjectEntry;
