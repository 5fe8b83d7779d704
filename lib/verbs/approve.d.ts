import type { Catalog } from '../catalog/catalog.ts';
import type { Change } from '../catalog/changes.ts';
import type { Report, Scene } from './verb.ts';
export declare function changeDetail(change: Change, catalog: Catalog): string[];
export declare function approve({ servers, signal }: Scene, name: string): Promise<Report>;
