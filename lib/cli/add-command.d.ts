import { type CommandContext, type Flags, type Report } from '../commands/command.ts';
import type { Destination } from '../inventory/edit/edit.ts';
import { type JsonObject } from '../platform/json/json.ts';
import type { Host } from '../platform/host.ts';
export declare function destinationOf({ scope }: Flags, { spansProfiles }: Host): Destination;
/** What `--scope local` adds to a new server's settings. */
export declare function scopeKeys(context: CommandContext, flags: Flags): JsonObject;
export declare function addCommand(context: CommandContext, [key, ...words]: string[], flags: Flags): Promise<Report>;
