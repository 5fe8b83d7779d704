// Which of dsh's variables a local server does not inherit.
import type { Host } from '../../platform/host.ts'
import { variableKey } from '../../platform/system.ts'
import type { Spec } from '../schema.ts'
import { credentialVariables } from './credential-variables.ts'

/** dsh's own variables, and those named like credentials, as the built-in bridge has it. */
const NEVER_INHERITED = /^DSH_|KEY|PASSWORD|SECRET|TOKEN/i

/** The variables that this server would inherit, but that another row names as a credential. */
export function credentialsOfOthers(spec: Spec, host: Host): string[] {
  const own = [...credentialVariables(spec), ...Object.keys(spec.env)].map(variableKey)
  const named = [...host.credentialVariables].map(variableKey).filter(name => !own.includes(name))
  return Object.keys(host.environment()).filter(
    name => named.includes(variableKey(name)) && !NEVER_INHERITED.test(name),
  )
}

export function isInherited(name: string, withheld: readonly string[]): boolean {
  return !NEVER_INHERITED.test(name) && !withheld.includes(name)
}
