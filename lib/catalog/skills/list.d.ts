import { Text } from '../../language/text.ts';
import { type JsonObject } from '../../platform/json/json.ts';
import { type Skill } from './skill.ts';
/** Never rejects. If the list cannot be had, `skills` is absent and a note says why. */
export declare function listSkills(serverName: string, fetchPage: (params: JsonObject | undefined) => Promise<JsonObject>): Promise<{
    skills?: Skill[];
    notes: Text[];
}>;
