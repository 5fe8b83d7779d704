// What differs between the tools that the user trusts and those that a server lists now. All pure.
import * as v from 'valibot';
import { digest, isObject } from '../../platform/json/json.js';
import { labelOf } from '../../catalog/skills/skill.js';
const Schema = v.custom(isObject);
/** What a tool's fingerprint covers, besides its name and description. */
const Signature = v.object({
    inputSchema: Schema,
    outputSchema: v.optional(Schema),
    readOnly: v.boolean(),
    needsTasks: v.boolean(),
});
export const Change = v.object({
    at: v.number(),
    added: v.array(v.string()),
    changed: v.array(v.object({ name: v.string(), descriptionWas: v.string(), signatureWas: v.optional(Signature) })),
    removed: v.array(v.string()),
    instructions: v.boolean(),
    instructionsWere: v.optional(v.string()),
});
export const ToolList = v.object({
    version: v.literal(1),
    /** For each tool: its raw name, its fingerprint, and its description and signature, to show what it was. Skills are among them. */
    tools: v.array(v.tuple([v.string(), v.string(), v.string(), v.optional(Signature)])),
    /** A digest. */
    instructions: v.string(),
    instructionsText: v.optional(v.string()),
    lastChange: v.optional(Change),
});
export const NOTHING_TRUSTED = { version: 1, tools: [], instructions: digest(''), instructionsText: '' };
export function signatureOf({ inputSchema, outputSchema, readOnly, needsTasks }) {
    return { inputSchema, outputSchema, readOnly, needsTasks };
}
/** The record that trusts all of `catalog`. Signatures make it as large as the catalog, so they are optional. */
export function trustedRecord(catalog, { signatures }) {
    const { tools, skills = [], instructions } = catalog;
    const entries = [
        ...tools.map(tool => [tool.name, tool.fingerprint, tool.description, ...(signatures ? [signatureOf(tool)] : [])]),
        ...skills.map(skill => [labelOf(skill), skill.fingerprint, skill.description]),
    ];
    return {
        version: 1,
        tools: entries,
        instructions: digest(instructions),
        instructionsText: instructions,
    };
}
function toolsByName({ tools }) {
    return new Map(tools.map(entry => [entry[0], entry]));
}
export function compare(before, after, at) {
    const remaining = toolsByName(before);
    const instructions = before.instructions !== after.instructions;
    const instructionsWere = instructions ? before.instructionsText : undefined;
    const change = { at, added: [], changed: [], removed: [], instructions, instructionsWere };
    for (const [name, fingerprint] of after.tools) {
        const was = remaining.get(name);
        if (!was)
            change.added.push(name);
        else if (was[1] !== fingerprint)
            change.changed.push({ name, descriptionWas: was[2], signatureWas: was[3] });
        remaining.delete(name);
    }
    change.removed = [...remaining.keys()];
    return instructions || change.added.length + change.changed.length + change.removed.length > 0 ? change : undefined;
}
/** Moves `trusted` towards `listed`, but only in the parts that are still as they were when the user was `shown` them. */
export function acceptShown(trusted, listed, shown) {
    const [trustedTools, listedTools, shownTools] = [toolsByName(trusted), toolsByName(listed), toolsByName(shown)];
    const tools = [...new Set([...listedTools.keys(), ...trustedTools.keys()])].flatMap(name => {
        const wasShown = shownTools.get(name)?.[1] === listedTools.get(name)?.[1];
        const entry = (wasShown ? listedTools : trustedTools).get(name);
        return entry ? [entry] : [];
    });
    const { instructions, instructionsText } = shown.instructions === listed.instructions ? listed : trusted;
    return { ...trusted, tools, instructions, instructionsText };
}
