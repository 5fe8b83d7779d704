import { type Text } from '../../language/text.ts';
import { type JsonObject } from '../../platform/json/json.ts';
import type { Secrets } from '../../settings/secrets/secrets.ts';
import { type Skill, type SkillFile } from './skill.ts';
/** Gives the one item of the reply that is this file, or what is wrong with it. SKILL.md always comes as text. */
export declare function verifyFile(skill: Skill, file: SkillFile, reply: JsonObject, secrets: Secrets): JsonObject | Text;
