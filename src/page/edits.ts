// The page's actions that write settings. dsh follows the files by itself, and each action waits until it has.
import type { Report } from '../commands/command.ts'
import { addServers } from '../commands/edit/add.ts'
import { changeServer } from '../commands/edit/change.ts'
import type { SettingChanges } from '../inventory/edit/setting-changes.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { sleep } from '../platform/time.ts'
import { findActiveServer, findServer } from '../servers/servers.ts'
import type { PageContext } from './page-context.ts'
import { Refused } from './problem.ts'
import type { Done, Outcome } from './protocol.ts'
import { toolSwitch } from './tool-switch.ts'
import { checkNewServer } from './without-login.ts'

const CHECK_MS = 50
const MAX_CHECKS = 200

async function waitUntil(isApplied: () => boolean, done: Done, { signal }: PageContext): Promise<Done> {
  for (let checks = 0; checks < MAX_CHECKS; checks++) {
    if (isApplied()) return done
    await sleep(CHECK_MS, signal)
  }
  return 'only-saved'
}

export async function waitUntilAdded(
  context: PageContext,
  { json }: Report<{ names: readonly string[] }>,
): Promise<Outcome> {
  const { names } = json
  const areListed = (): boolean => names.every(name => context.currentServers().some(server => server.name === name))
  return { done: await waitUntil(areListed, 'added', context), names }
}

export async function addAndWait(context: PageContext, name: string, settings: JsonObject): Promise<Outcome> {
  checkNewServer(context, settings)
  return waitUntilAdded(context, await addServers(context, { [name]: settings }))
}

/** Runs a command that changes or removes a server's settings. */
export async function editAndWait(
  context: PageContext,
  name: string,
  command: (context: PageContext, name: string) => Promise<unknown>,
  done: Done,
): Promise<Outcome> {
  const before = findServer(context.servers, name)
  const { spec } = before.snapshot
  await command(context, name)
  const isApplied = (): boolean => !context.currentServers().includes(before) || before.snapshot.spec !== spec
  return { done: await waitUntil(isApplied, done, context) }
}

export function changeAndWait(context: PageContext, name: string, changes: SettingChanges): Promise<Outcome> {
  return editAndWait(context, name, () => changeServer(context, name, changes), 'changed')
}

export async function switchTool(context: PageContext, name: string, tool: string, on: boolean): Promise<Outcome> {
  const { spec, catalog } = findActiveServer(context.servers, name).snapshot
  // The name goes into the settings, so it may only be one that the server has listed.
  const changes = catalog?.tools.some(listed => listed.name === tool) && toolSwitch(spec!, tool, on)
  if (!changes) throw new Refused('changed-again')
  return Object.keys(changes).length > 0 ? changeAndWait(context, name, changes) : { done: 'changed' }
}
