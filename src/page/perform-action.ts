// Which command carries out each action of the page.
import { homedir } from 'node:os'
import { login, logout } from '../commands/account.ts'
import { approve } from '../commands/approve.ts'
import { disableServer, enableServer } from '../commands/edit/change.ts'
import { removeServer } from '../commands/edit/remove.ts'
import { settingsFrom } from '../commands/edit/typed-settings.ts'
import { addJson, importServers } from '../commands/import/import.ts'
import { reconnect } from '../commands/inspect.ts'
import { trust, untrust } from '../commands/trust.ts'
import { findActiveServer, findServer } from '../servers/servers.ts'
import { addAndWait, checkTyped, editAndWait, notesOf, switchTools, waitUntilAdded } from './edits.ts'
import type { PageContext } from './page-context.ts'
import {
  approveProjectServer,
  refuseProjectServer,
  runningProjectServer,
  takeBack,
  takeBackSetting,
} from './permissions.ts'
import { problemOf, Refused } from './problem.ts'
import type { Action, Done, Outcome, Subject } from './protocol.ts'
import { saveForm } from './settings/save-form.ts'
import { wordsOfCommandLine } from './shell-words.ts'
import { sandboxPairs } from './terminal-line.ts'
import { changesOf } from './tool-changes.ts'
import { checkNewServer, requireLogin } from './without-login.ts'

/** A command that tries a server returns even if the server then fails. The user wants to know that it did. */
function unlessFaulty({ servers, dictionary }: PageContext, name: string, done: Done): Outcome {
  const { fault } = findServer(servers, name).snapshot
  return fault ? { problem: problemOf(fault, dictionary) } : { done }
}

/** A command finds a server by its name, so for a project's server it is given no other. */
function contextFor(context: PageContext, { name, folder }: Subject): PageContext {
  if (folder === undefined) return context
  const server = runningProjectServer(context, { name, folder })
  if (!server) throw new Refused('changed-again')
  return { ...context, servers: [server] }
}

/** A server that does not run has its sign-in under the key that its settings give. */
function signInName({ servers }: PageContext, name: string): string {
  const { active, spec } = findServer(servers, name).snapshot
  return active ? name : (spec?.oauth.credentialKey ?? name)
}

async function changeConnection(
  context: PageContext,
  type: 'login' | 'logout' | 'reconnect',
  name: string,
): Promise<Outcome> {
  switch (type) {
    case 'login':
      // The page shows the link: dsh may run on another machine than the browser.
      await login(context, name, { browser: false })
      return unlessFaulty(context, name, 'signed-in')
    case 'logout': {
      const { outcome, identityProvider } = (await logout(context, signInName(context, name))).json.logouts[0]!
      return { done: outcome, ...(identityProvider && { names: identityProvider.servers }) }
    }
    case 'reconnect':
      await reconnect(context, name)
      return unlessFaulty(context, name, 'connected')
  }
}

async function approveShown(context: PageContext, name: string, shown: string): Promise<Outcome> {
  const server = findActiveServer(context.servers, name)
  const { snapshot } = server
  if (changesOf(snapshot)?.id !== shown) throw new Refused('changed-again')
  await server.recordShown(snapshot.catalog!)
  if (!(await approve(context, name)).ok) throw new Refused('changed-again')
  return { done: 'approved' }
}

export async function performAction(context: PageContext, action: Action): Promise<Outcome> {
  const { name } = action
  switch (action.type) {
    case 'login':
    case 'logout':
    case 'reconnect':
      return changeConnection(contextFor(context, action), action.type, name)
    case 'add-url':
      return addAndWait(context, name, settingsFrom([], { url: action.url, header: action.headers }, context.host))
    case 'add-command': {
      requireLogin(context)
      const flags = {
        transport: 'stdio',
        env: action.variables,
        sandbox: action.sandbox && true,
        set: sandboxPairs(action),
      }
      return addAndWait(
        context,
        name,
        settingsFrom(wordsOfCommandLine(action.commandLine, homedir()), flags, context.host),
      )
    }
    case 'add-json': {
      const report = await addJson(context, action.json, name || undefined, { check: one => checkTyped(context, one) })
      return waitUntilAdded(context, report, report.json.names)
    }
    case 'import': {
      const report = await importServers(context, undefined, action.ids, { check: one => checkNewServer(context, one) })
      return waitUntilAdded(context, report, report.json.names)
    }
    case 'trust':
      requireLogin(context)
      return { done: 'trusted', notes: notesOf(context, (await trust(context, name)).lines.slice(1)) }
    case 'untrust':
      return { done: 'untrusted', notes: notesOf(context, (await untrust(context, name)).lines.slice(1)) }
    case 'approve-entry':
      requireLogin(context)
      await approveProjectServer(context, action)
      return { done: 'entry-approved' }
    case 'withdraw-entry':
    case 'refuse-entry':
      await refuseProjectServer(context, action)
      return { done: 'entry-refused' }
    case 'enable':
      return editAndWait(context, name, enableServer, 'enabled')
    case 'disable':
      return editAndWait(context, name, disableServer, 'disabled')
    case 'remove':
      return editAndWait(context, name, removeServer, 'removed')
    case 'save':
      return saveForm(context, name, action.edit)
    case 'switch-tools':
      return switchTools(context, action)
    case 'disallow':
      await takeBack(context, action)
      return { done: 'disallowed' }
    case 'disallow-setting':
      return takeBackSetting(context, action)
    case 'approve':
      return approveShown(context, name, action.shown)
  }
}
