// The `.env` file of a folder.
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { readText } from '../platform/files/files.js';
import { ignore } from '../platform/time.js';
export function dotEnvPath(folder) {
    return join(folder, '.env');
}
/** A file that cannot be read has no variables. */
export async function readDotEnv(folder) {
    return parseEnv((await readText(dotEnvPath(folder)).catch(ignore)) ?? '');
}
