// Servers as the page shows them.
import { writtenSecrets } from '../config/configured-secrets.ts'
import { excerpt } from '../fault/redact.ts'
import { statusOf } from '../status/view.ts'
import type { ServerSnapshot } from '../supervisor/snapshot.ts'
import type { Job } from './jobs.ts'
import type { ServerDetail, ServerSummary } from './protocol.ts'

const MAX_DESCRIPTION_LENGTH = 400

export function summaryOf(snapshot: ServerSnapshot, job: Job | undefined): ServerSummary {
  const { name, spec, state, oauth } = snapshot
  const { toolCount, retryInMs } = statusOf(snapshot)
  const fault = state.tag === 'connected' ? state.signInFault : snapshot.fault
  return {
    name,
    state: state.tag === 'removed' || state.tag === 'unchecked' ? 'disabled' : state.tag,
    target: spec && excerpt(writtenSecrets(spec).maskFault(spec.command ?? spec.url!)),
    toolCount,
    fault: fault && { ...fault.toJSON(), needsSignIn: fault.remedy === 'sign-in' },
    retryInSeconds: retryInMs ? Math.ceil(retryInMs / 1000) : undefined,
    signedIn: oauth && oauth.grant?.tokens !== undefined,
    running: job?.action.type,
    signInStep: job?.signInStep,
  }
}

export function troubledFirst(servers: readonly ServerSummary[]): ServerSummary[] {
  const rank = ({ fault, signInStep }: ServerSummary): number => (fault || signInStep ? 0 : 1)
  return servers.toSorted((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, 'en', { numeric: true }))
}

export function detailOf(snapshot: ServerSnapshot): ServerDetail {
  const { transport, protocolVersion, signIn, warnings = [], skipped = [] } = statusOf(snapshot)
  return {
    transport,
    protocolVersion,
    scopes: signIn?.grantedScopes ?? [],
    warnings: [...warnings, ...skipped.map(({ name, reason }) => `skipped ${name}: ${reason}`)],
    tools: (snapshot.catalog?.tools ?? []).map(({ name, description, readOnly }) => ({
      name,
      description: excerpt(description, MAX_DESCRIPTION_LENGTH),
      readOnly,
      offered: snapshot.exposed.tools.has(name),
    })),
  }
}
