// What differs between the tools that the user trusts and those that a server lists now. All pure.
import * as v from 'valibot';
import { digest } from '../platform/json.js';
export const Change = v.object({
    at: v.number(),
    added: v.array(v.string()),
    changed: v.array(v.object({ name: v.string(), descriptionWas: v.string() })),
    removed: v.array(v.string()),
    instructions: v.boolean(),
});
export const Trusted = v.object({
    version: v.literal(1),
    /** For each tool: its raw name, its fingerprint, and its description, to show what it was. */
    tools: v.array(v.tuple([v.string(), v.string(), v.string()])),
    /** A digest. */
    instructions: v.string(),
    lastChange: v.optional(Change),
});
export function trust({ tools, instructions }, lastChange) {
    return {
        version: 1,
        tools: tools.map(tool => [tool.name, tool.fingerprint, tool.description]),
        instructions: digest(instructions),
        lastChange,
    };
}
export function compare(trusted, catalog) {
    const before = new Map(trusted.tools.map(entry => [entry[0], entry]));
    const instructions = trusted.instructions !== digest(catalog.instructions);
    const change = { at: catalog.listedAt, added: [], changed: [], removed: [], instructions };
    for (const { name, fingerprint } of catalog.tools) {
        const was = before.get(name);
        if (!was)
            change.added.push(name);
        else if (was[1] !== fingerprint)
            change.changed.push({ name, descriptionWas: was[2] });
        before.delete(name);
    }
    change.removed = [...before.keys()];
    return instructions || change.added.length + change.changed.length + change.removed.length > 0 ? change : undefined;
}
