// Where dsh and this plugin keep things.
import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { digest } from './json/json.js';
/** Resolves `path` against `base`, with a leading `~` as the user's home. */
export function resolvePath(base, path) {
    return resolve(base, path.replace(/^~(?=$|[\\/])/, homedir));
}
/** On Windows, letter case does not matter, and programs differ in the case of the drive letter. */
export function isSamePath(one, other) {
    return relative(one, other) === '';
}
/** Whether `path` is `folder`, or lies below it. */
export function isInside(path, folder) {
    const way = relative(folder, path);
    return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
/** The path without links, and in the file system's own letter case. One that leads nowhere stays as it is. */
export function realPath(path) {
    try {
        return realpathSync.native(path);
    }
    catch {
        return resolve(path);
    }
}
export function dshHome(cwd = '.') {
    return resolvePath(cwd, process.env.DSH_HOME?.trim() || '~/.dsh');
}
/** A path in the folder that holds all of this plugin's data. */
export function dataPath(home, ...parts) {
    return join(home, 'mcp-client-plus', ...parts);
}
/** Where stored secrets are, and sign-ins unless `oauth.storePath` says otherwise. */
export function credentialsFolder(home) {
    return dataPath(home, 'credentials');
}
export function secretsPath(home) {
    return join(credentialsFolder(home), 'secrets.json');
}
/** A server's name as the start of a file name. Windows and macOS ignore case there, and Windows reserves some names. */
export function fileStem(name) {
    const isPlain = name === name.toLowerCase() && !/^(aux|con|nul|prn|(com|lpt)\d)$/.test(name);
    return isPlain ? name : `${name}~${digest(name).slice(0, 8)}`;
}
export function profileFolder(home, profile) {
    return join(home, 'profiles', profile);
}
/** The name of the profile that lives in `folder`, if one does. */
export function profileIn(folder) {
    return basename(dirname(folder)) === 'profiles' ? basename(folder) : undefined;
}
