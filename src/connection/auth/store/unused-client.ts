// A dynamic registration that no sign-in has used yet. It opens no account, and anyone could get one like it, so it is
// kept unencrypted. Its file goes when a sign-in is saved.
import * as v from 'valibot'
import { readText, removeFile, writePrivate } from '../../../platform/files/files.ts'
import { parseJson } from '../../../platform/json/json.ts'
import { ignore } from '../../../platform/time.ts'
import type { CredentialFile } from './credential-file.ts'
import { Grant } from './grant.ts'

const Registered = v.pick(Grant, ['server', 'client'])
/** A client, with the authorization server that knows it. */
export type Registered = v.InferOutput<typeof Registered>

// Losing one costs only another registration, so none of these rejects.

export async function readUnusedClient(file: CredentialFile): Promise<Registered | undefined> {
  const saved = parseJson((await readText(file.sibling('client')).catch(ignore)) ?? '')
  return v.is(Registered, saved) ? saved : undefined
}

export async function saveUnusedClient(file: CredentialFile, registered: Registered): Promise<void> {
  await writePrivate(file.sibling('client'), JSON.stringify(registered), { fsync: false }).catch(ignore)
}

export async function removeUnusedClient(file: CredentialFile): Promise<void> {
  await removeFile(file.sibling('client')).catch(ignore)
}
