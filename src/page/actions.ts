// Which command carries out each action of the page.
import { login, logout } from '../commands/account.ts'
import type { CommandContext } from '../commands/command.ts'
import { reconnect } from '../commands/inspect.ts'
import { findServer } from '../supervisor/servers.ts'
import type { Action, Done, Outcome } from './protocol.ts'

/** A command that tries a server succeeds even if the server then fails. The user wants to know the latter. */
function unlessFaulty({ servers }: CommandContext, name: string, done: Done): Outcome {
  const { fault } = findServer(servers, name).snapshot
  return fault ? { problem: { fault: fault.toJSON() } } : { done }
}

export async function perform(context: CommandContext, action: Action): Promise<Outcome> {
  switch (action.type) {
    case 'login':
      // The page shows the link: dsh may run on another machine than the browser.
      await login(context, action.name, { browser: false })
      return unlessFaulty(context, action.name, 'signed-in')
    case 'logout': {
      const { json } = await logout(context, action.name)
      return { done: json.logouts[0]!.outcome }
    }
    case 'reconnect':
      await reconnect(context, action.name)
      return unlessFaulty(context, action.name, 'connected')
  }
}
