// Saves a server's form, by the commands set, secret set and rename.
import { changeServer } from '../../commands/edit/change.ts'
import { find } from '../../commands/edit/find.ts'
import { renameServer } from '../../commands/edit/rename.ts'
import { listSecrets, setSecret } from '../../commands/secret.ts'
import { Edit } from '../../inventory/edit/edit.ts'
import { withChanges } from '../../inventory/edit/setting-changes.ts'
import { type JsonObject, stringOr } from '../../platform/json/json.ts'
import { findServer } from '../../servers/servers.ts'
import { editAndWait, notesOf, waitUntilAdded } from '../edits.ts'
import { refuseExamples } from '../example-values.ts'
import type { PageContext } from '../page-context.ts'
import { Refused } from '../problem.ts'
import type { FormEdit, Success } from '../protocol.ts'
import { isSafeChange } from '../without-login.ts'
import { readForm } from './read-form.ts'
import { type Changed, changesOf } from './typed-form.ts'

async function writtenSettings(context: PageContext, name: string): Promise<JsonObject> {
  const [written] = await Edit.run(context, true, async edit => {
    const { listed } = find(context, await edit.list(), name, {})
    return (await edit.draftOf(listed)).read(listed)
  })
  return written
}

/** The same change as lines for a terminal, unless those would show a secret that the page has hidden. */
function forTerminal(name: string, { changes, secrets, newName, holdsHidden }: Changed): Refused {
  if (holdsHidden) return new Refused('edit-by-hand')
  const words = Object.entries(changes).flatMap(([key, value]) =>
    value === null ? ['--unset', key] : `${key}=${stringOr(value, JSON.stringify(value))}`,
  )
  return new Refused('needs-login', [
    ...(words.length > 0 ? [['set', name, ...words]] : []),
    ...Object.keys(secrets).map(secret => ['secret', 'set', secret]),
    ...(newName === undefined ? [] : [['rename', name, newName]]),
  ])
}

async function change(context: PageContext, name: string, { changes, secrets }: Changed): Promise<Success> {
  if (Object.keys(changes).length > 0)
    return editAndWait(context, name, () => changeServer(context, name, changes, { secrets }), 'changed')
  const notes: string[] = []
  for (const [secret, value] of Object.entries(secrets))
    notes.push(...notesOf(context, (await setSecret(context, secret, value)).lines))
  return { done: 'changed', notes }
}

export async function saveForm(context: PageContext, name: string, edit: FormEdit): Promise<Success> {
  const { listed, spec } = findServer(context.servers, name).snapshot
  const form = readForm(name, listed!)
  const bringsSecret = edit.fields.some(({ rows }) => rows.some(({ replaced }) => Object.keys(replaced).length > 0))
  const taken = bringsSecret ? (await listSecrets(context)).json.secrets : []
  const takenNames = new Set(taken.map(secret => secret.name))
  const changed = changesOf(edit, { name, form, takenNames, written: await writtenSettings(context, name) })
  const { changes, secrets, newName } = changed
  const values = Object.values(secrets)
  if (!context.hasLogin && (bringsSecret || newName !== undefined || !isSafeChange(form, changes)))
    throw forTerminal(name, changed)
  if (values.includes('')) throw new Refused('empty-secret')
  refuseExamples(withChanges({}, changes), values)
  // A name that is taken or not valid must not leave the form half saved.
  if (newName !== undefined && spec) await renameServer(context, name, newName, true)

  const saved = await change(context, name, changed)
  if (newName === undefined) return saved
  const renamed = await waitUntilAdded(context, await renameServer(context, name, newName), [newName])
  return {
    ...renamed,
    done: renamed.done === 'added' ? 'changed' : renamed.done,
    notes: [...saved.notes!, ...renamed.notes!],
  }
}
