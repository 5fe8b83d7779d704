import type { Catalog } from '../catalog/catalog.ts';
import type { Change } from '../catalog/changes.ts';
import type { Report, CommandContext } from './command.ts';
export declare function changeDetail(change: Change, catalog: Catalog): string[];
export declare function approve({ servers, signal }: CommandContext, name: string): Promise<Report>;
