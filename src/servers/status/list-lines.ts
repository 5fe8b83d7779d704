// All servers, as a user reads them: the troubled ones first, each with its cause and fix.
import type { FaultView } from '../../fault/fault.ts'
import { joined, t, type Words } from '../../language/text.ts'
import { statusNotes, statusText } from './text.ts'
import type { ServerStatus } from './view.ts'

function troubleLines(status: ServerStatus<Words>, { cause, message, fix }: FaultView<Words>): Words[] {
  const { name, state, retryInMs } = status
  const retry = retryInMs ? [t`The next attempt is in ${Math.ceil(retryInMs / 1000)}s.`] : []
  const more = [t`Fix: ${fix}`, ...retry, ...statusNotes(status)]
  return ['', t`${name} [${state}] · ${cause}: ${message}`, ...more.map(line => joined(['  ', line]))]
}

export function listLines(statuses: readonly ServerStatus<Words>[]): Words[] {
  const troubled = statuses.flatMap(status => (status.fault ? troubleLines(status, status.fault) : []))
  const healthy = statuses
    .filter(({ fault }) => !fault)
    .toSorted((a, b) => Number(statusNotes(b).length > 0) - Number(statusNotes(a).length > 0))
    .map(status => statusText(status))
  return [...troubled, ...(troubled.length > 0 && healthy.length > 0 ? [''] : []), ...healthy]
}
