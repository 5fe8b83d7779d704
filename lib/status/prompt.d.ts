import type { Member } from '../supervisor/member.ts';
export declare function instructionsText(members: readonly Member[]): string;
export declare function noticesText(members: readonly Member[]): string;
