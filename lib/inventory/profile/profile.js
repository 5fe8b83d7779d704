// The rows that dsh would load for a profile, worked out from its patch files.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readsServersFile } from '../sources/servers-file.js';
import { isObject, stringOr, stringsIn } from '../../platform/json/json.js';
import { PACKAGE } from '../../platform/package.js';
import { profileFolder } from '../../platform/paths.js';
import { bundlesIn, profileNames, readManifest } from './installation.js';
import { mapsIn, readPatchFile } from './patch-file.js';
export const BUILT_IN = '@deepseek-ai/dsh-mcp-client';
/** The row of dsh's own MCP manager. It is in a bundle of dsh's, so we see only the patches that configure it. */
export const MANAGER = { id: 'mcp-manager', name: '@deepseek-ai/dsh-mcp-manager' };
const PATCH_FILE = 'cordis.patch.yml';
export function isBuiltIn({ fields }) {
    return fields.name === BUILT_IN;
}
/** Whether it is a row of this plugin, other than the one that our bundle inserts. */
export function isOurs({ fields }) {
    return typeof fields.name === 'string' && fields.name.includes(PACKAGE.name) && !readsServersFile(fields.config);
}
export function isDisabled(row) {
    return row.fields.disabled === true || (row.parent !== undefined && isDisabled(row.parent));
}
export function serverNameIn({ fields: { config } }) {
    return isObject(config) ? stringOr(config.serverName, undefined) : undefined;
}
/** Where the row's config was last set. A patch replaces a config as a whole. */
export function configLocation(row) {
    return row.overrides.findLast(({ node }) => node.has('config')) ?? row;
}
export function describeLocation({ file, node }) {
    return `${file.path}, line ${file.lineOf(node)}`;
}
export function hasPackage(folder) {
    return existsSync(join(folder, 'node_modules', PACKAGE.name, 'package.json'));
}
/** The patch files of the bundles that the user installed. dsh's own bundles have no MCP servers. */
async function bundlePatches(folder) {
    const paths = (bundlesIn(await readManifest(folder)) ?? []).map(async (name) => {
        const root = join(folder, 'node_modules', name);
        const { dsh } = await readManifest(root);
        return stringsIn(isObject(dsh) && isObject(dsh.bundle) && [dsh.bundle.patch].flat()).map(patch => join(root, patch));
    });
    return (await Promise.all(paths)).flat();
}
export async function readProfile(home, name) {
    const folder = profileFolder(home, name);
    const own = await readPatchFile(join(folder, PATCH_FILE));
    const bundles = await Promise.all((await bundlePatches(folder)).map(readPatchFile));
    return withRows({ name, folder, file: own, files: [...bundles, own, await readPatchFile(join(home, PATCH_FILE))] });
}
/** Works the rows out from the documents as they are now, which may have been edited. */
export function withRows(profile) {
    const rows = [];
    const unmatched = [];
    for (const file of profile.files) {
        const rowAt = (list, node, parent) => ({
            file,
            list,
            node,
            parent,
            fields: node.toJS(file.document),
            overrides: [],
        });
        const insert = (list, parent) => {
            for (const node of mapsIn(list)) {
                const row = rowAt(list, node, parent);
                rows.push(row);
                if (row.fields.group)
                    insert(node.get('config'), row);
            }
        };
        for (const node of mapsIn(file.patches)) {
            const patch = rowAt(file.patches, node);
            const { id, name: expected, ...changes } = patch.fields;
            const target = rows.findLast(({ fields }) => id !== undefined && fields.id === id);
            if (node.has('insert'))
                insert(node.get('insert'), target);
            else if (!target && id === MANAGER.id && stringOr(expected, MANAGER.name) === MANAGER.name)
                rows.push({ ...patch, fields: { ...patch.fields, ...MANAGER } });
            else if (!target || stringOr(expected, target.fields.name) !== target.fields.name)
                unmatched.push(patch);
            else {
                Object.assign(target.fields, changes);
                target.overrides.push(patch);
            }
        }
    }
    return { ...profile, rows, unmatched };
}
/** Leaves out those that cannot be read. */
async function readProfiles(home, names) {
    return (await Promise.all(names.map(name => readProfile(home, name).catch(() => [])))).flat();
}
export async function allProfiles(home) {
    return readProfiles(home, await profileNames(home));
}
export async function otherProfiles(home, own) {
    const others = (await profileNames(home)).filter(name => name !== own);
    return readProfiles(home, others);
}
