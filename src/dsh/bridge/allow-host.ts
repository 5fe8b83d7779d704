// The card that offers a host which a server's sandbox has blocked, and writes the setting.
import { changeServer } from '../../commands/edit/change.ts'
import { wordsOf } from '../../fault/fault.ts'
import { paragraphs, t, type Text } from '../../language/text.ts'
import type { Decider, Host, Question } from '../../platform/host.ts'
import { soleChoice } from '../../platform/question.ts'
import { SerialQueue } from '../../platform/serial-queue.ts'
import { sleep } from '../../platform/time.ts'
import type { Server } from '../../servers/server.ts'

const ALLOW = t`Allow this host`
/** A server that tries many hosts must not bury the user in cards. */
const MAX_CARDS_FOR_CALL = 3
const CHECK_MS = 50
const MAX_CHECKS = 200

/** For each server, until its settings change: its cards come one at a time, and a host is offered once. */
const offers = new WeakMap<Server, { queue: SerialQueue; offered: Set<string> }>()

function question(server: string, host: string): Question {
  return {
    kind: 'approval',
    title: t`Let the MCP server "${server}" reach ${host}?`,
    text: paragraphs(
      t`Its sandbox has just blocked a connection to this host. If you allow it, ${server} can send there whatever it can read.`,
      t`The host is added to sandbox.network.allowedDomains in its settings, and ${server} starts again.`,
    ),
    options: [ALLOW, t`Keep it blocked`],
  }
}

/** Resolves to a note for the model, if the user has allowed any. `hasRestarted`: dsh has read the new settings. */
export function offerHosts(
  server: Server,
  blocked: readonly string[],
  { prompter, signal }: Decider,
  host: Host,
  hasRestarted: () => boolean,
): Promise<Text | undefined> {
  const { name } = server
  const state = offers.get(server) ?? { queue: new SerialQueue(), offered: new Set() }
  offers.set(server, state)
  return state.queue.run(async () => {
    const chosen: string[] = []
    for (const one of blocked.filter(one => !state.offered.has(one)).slice(0, MAX_CARDS_FOR_CALL)) {
      const answer = (await prompter?.ask(question(name, one), signal)) ?? 'absent'
      if (answer !== 'absent') state.offered.add(one)
      if (soleChoice(answer) === ALLOW) chosen.push(one)
    }
    if (chosen.length === 0) return undefined
    try {
      const listChanges = [{ key: 'sandbox.network.allowedDomains', operator: '+', items: chosen }] as const
      await changeServer({ host, signal, servers: [server] }, name, {}, { listChanges })
    } catch (error) {
      const note = t`The user chose to allow ${chosen.join(', ')}, but that could not be saved: ${wordsOf(error)}`
      // After a failed start, no result carries the note.
      host.warn(note)
      return note
    }
    for (let checks = 0; checks < MAX_CHECKS && !hasRestarted(); checks++) await sleep(CHECK_MS, signal)
    const when = hasRestarted() ? t`${name} has been started again` : t`That holds once dsh is started again`
    return t`The user has now allowed ${chosen.join(', ')}. ${when}. This call was not repeated`
  })
}
