import { excerpt } from '../fault/redact.js';
import { globMatcher } from './glob.js';
/** Users also write the public name, which is the one that they see. */
export function toolMatcher(globs, server) {
    const prefix = `mcp__${server}__`;
    const texts = new Set(globs.map(glob => (glob.startsWith(prefix) && glob.slice(prefix.length)) || glob));
    // Switches write plain names, and there may be thousands of those.
    const matchers = [...texts].filter(glob => /[\\*?[{(|]/.test(glob)).map(globMatcher);
    return name => texts.has(name) || matchers.some(matches => matches(name));
}
/** A glob that matches this name and no other. */
export function globFor(name) {
    return /^(?!mcp__)[\w./-]+$/.test(name) ? name : name.replace(/[ -/:-@[-`{-~]/g, '\\$&');
}
/** Gives the key that keeps a tool out, if one does. Exclusion wins. */
export function toolFilter({ serverName, includeTools, excludeTools }) {
    const included = includeTools && toolMatcher(includeTools, serverName);
    const excluded = excludeTools && toolMatcher(excludeTools, serverName);
    return name => (excluded?.(name) ? 'excludeTools' : included?.(name) === false ? 'includeTools' : undefined);
}
export function isAlwaysLoaded({ serverName, alwaysLoadTools = [] }) {
    return toolMatcher(alwaysLoadTools, serverName);
}
/** A sentence for each glob that matches none of the names: otherwise a mistyped exclusion would go unnoticed. */
export function unmatchedGlobNotes(spec, names) {
    return ['includeTools', 'excludeTools', 'alwaysLoadTools', 'allowTools', 'askTools'].flatMap(key => (spec[key] ?? [])
        .filter(glob => !names.some(toolMatcher([glob], spec.serverName)))
        .map(glob => `"${excerpt(glob, 64)}" in ${key} matches no tool`));
}
