// Which command carries out each action of the page.
import { homedir } from 'node:os'
import { login, logout } from '../commands/account.ts'
import { disallow } from '../commands/allowed.ts'
import { approve } from '../commands/approve.ts'
import { disableServer, enableServer } from '../commands/edit/change.ts'
import { removeServer } from '../commands/edit/remove.ts'
import { settingsFrom } from '../commands/edit/typed-settings.ts'
import { changesFrom } from '../commands/edit/typed-values.ts'
import { addJson, importServers } from '../commands/import/import.ts'
import { reconnect } from '../commands/inspect.ts'
import { trust, untrust, withdrawApproval } from '../commands/trust.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { findActiveServer, findServer } from '../servers/servers.ts'
import { addAndWait, waitUntilAdded, changeAndWait, editAndWait, switchTool } from './edits.ts'
import { approveProjectServer, runningProjectServer } from './folders.ts'
import type { PageContext } from './page-context.ts'
import { problemOf, Refused } from './problem.ts'
import type { Action, Done, Outcome, Subject } from './protocol.ts'
import { wordsOfCommandLine } from './shell-words.ts'
import { changesOf } from './tool-changes.ts'
import { checkNewServer, requireLogin } from './without-login.ts'

/** A command that tries a server returns even if the server then fails. The user wants to know that it did. */
function unlessFaulty({ servers }: PageContext, name: string, done: Done): Outcome {
  const { fault } = findServer(servers, name).snapshot
  return fault ? { problem: problemOf(fault) } : { done }
}

/** A command finds a server by its name, so for a project's server it is given no other. */
function contextFor(context: PageContext, { name, folder }: Subject): PageContext {
  if (folder === undefined) return context
  const server = runningProjectServer(context, { name, folder })
  if (!server) throw new Refused('changed-again')
  return { ...context, servers: [server] }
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
    case 'logout':
      return { done: (await logout(context, name)).json.logouts[0]!.outcome }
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
  const check = (settings: JsonObject): void => checkNewServer(context, settings)
  switch (action.type) {
    case 'login':
    case 'logout':
    case 'reconnect':
      return changeConnection(contextFor(context, action), action.type, name)
    case 'add-url':
      return addAndWait(context, name, settingsFrom([], { url: action.url, header: action.headers }, context.host))
    case 'add-command': {
      requireLogin(context)
      const flags = { transport: 'stdio', env: action.variables }
      return addAndWait(
        context,
        name,
        settingsFrom(wordsOfCommandLine(action.commandLine, homedir()), flags, context.host),
      )
    }
    case 'add-json':
      return waitUntilAdded(context, await addJson(context, action.json, name || undefined, { check }))
    case 'import':
      return waitUntilAdded(context, await importServers(context, undefined, action.ids, { check }))
    case 'trust':
      requireLogin(context)
      await trust(context, name)
      return { done: 'trusted' }
    case 'untrust':
      await untrust(context, name)
      return { done: 'untrusted' }
    case 'approve-entry':
      requireLogin(context)
      await approveProjectServer(context, action)
      return { done: 'entry-approved' }
    case 'withdraw-entry':
      await withdrawApproval(context, name, action.folder)
      return { done: 'entry-withdrawn' }
    case 'enable':
      return editAndWait(context, name, enableServer, 'enabled')
    case 'disable':
      return editAndWait(context, name, disableServer, 'disabled')
    case 'remove':
      return editAndWait(context, name, removeServer, 'removed')
    case 'set':
      // Even a new URL would receive the secrets of the old one.
      requireLogin(context)
      return changeAndWait(context, name, changesFrom([`${action.key}=${action.value}`]))
    case 'switch-tool':
      return switchTool(context, name, action.tool, action.on)
    case 'disallow':
      await disallow(context, name, action.tool)
      return { done: 'disallowed' }
    case 'approve':
      return approveShown(context, name, action.shown)
  }
}
