// A dynamic registration that no sign-in has used yet. It opens no account, and anyone could get one like it, so it is
// kept unencrypted. Its file goes when a sign-in is saved.
import * as v from 'valibot';
import { readText, removeFile, writePrivate } from '../../../platform/files/files.js';
import { parseJson } from '../../../platform/json/json.js';
import { ignore } from '../../../platform/time.js';
import { Grant } from './grant.js';
const Registered = v.pick(Grant, ['server', 'client']);
// Losing one costs only another registration, so none of these rejects.
export async function readUnusedClient(file) {
    const saved = parseJson((await readText(file.sibling('client')).catch(ignore)) ?? '');
    return v.is(Registered, saved) ? saved : undefined;
}
export async function saveUnusedClient(file, registered) {
    await writePrivate(file.sibling('client'), JSON.stringify(registered), { fsync: false }).catch(ignore);
}
export async function removeUnusedClient(file) {
    await removeFile(file.sibling('client')).catch(ignore);
}
