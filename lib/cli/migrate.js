// migrate: from the built-in bridge's rows to ours.
import { isMap } from 'yaml';
import { BUILT_IN, describeLocation, readProfile, serverNameIn } from '../profile/profile.js';
import { PACKAGE } from '../platform/package.js';
import { count } from '../status/text.js';
import { finish, requirePackage } from './edit.js';
import { parseExpression } from './expressions.js';
import { removeItem } from './patch-edit.js';
/** Turns the headers that only read a variable into names, which are resolved at each attempt and never shown. */
function nameSecrets({ file, node }) {
    const config = node.get('config');
    const headers = isMap(config) ? config.get('headers') : undefined;
    if (!isMap(config) || !isMap(headers) || headers.anchor)
        return [];
    const values = headers.toJS(file.document);
    const changes = [...headers.items].flatMap(pair => {
        const header = String(pair.key);
        const pieces = parseExpression(values[header]?.__jsExpr ?? '')?.filter(piece => piece !== '') ?? [];
        const last = pieces.at(-1);
        const bearer = pieces.length === 2 && pieces[0] === 'Bearer ' && /^authorization$/i.test(header);
        if (typeof last !== 'object' || last.fallback !== undefined || (pieces.length > 1 && !bearer))
            return [];
        const key = bearer ? ['tokenEnv'] : ['headerEnv', header];
        config.setIn(key, Object.assign(file.document.createNode(last.variable), {
            comment: pair.value.comment?.split('\n')[0],
        }));
        removeItem(headers, pair);
        return `headers.${header} became ${key.join('.')}: ${last.variable}`;
    });
    const emptied = config.items.find(pair => pair.value === headers && headers.items.length === 0 && changes.length > 0);
    if (emptied)
        removeItem(config, emptied);
    return changes;
}
export async function migrate(scene, dryRun) {
    const profile = await readProfile(scene.host.home, scene.host.profile);
    const builtIn = profile.rows.filter(({ fields }) => fields.name === BUILT_IN);
    const movable = builtIn.filter(row => [row, ...row.overrides.filter(({ node }) => node.has('name'))].every(({ file }) => file === profile.file));
    const left = builtIn
        .filter(row => !movable.includes(row))
        .map(row => `left alone, since other profiles may load it too: the row at ${describeLocation(row)}`);
    if (movable.length === 0)
        return {
            ok: true,
            lines: ["This profile's own file has no row of the built-in bridge.", ...left],
            json: { details: left },
        };
    requirePackage(profile);
    const details = movable.flatMap(row => {
        const places = [row, ...row.overrides].filter(({ file }) => file === profile.file);
        for (const { node } of places)
            if (node.has('name'))
                node.set('name', PACKAGE.name);
        return [`${serverNameIn(row) ?? 'a row'}: moved`, ...places.flatMap(nameSecrets).map(change => `  ${change}`)];
    });
    return finish(profile, scene, dryRun, `Moved ${count(movable.length, 'row')} to ${PACKAGE.name}`, [
        ...details,
        ...left,
    ]);
}
