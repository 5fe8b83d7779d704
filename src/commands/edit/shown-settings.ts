// Settings as they may be shown, and what is wrong with them before the server is even started or reached.
import { stringify } from 'yaml'
import { type Fault, faultText, toFault } from '../../fault/fault.ts'
import { MASK, redactUrls } from '../../fault/redact.ts'
import { t, type Words } from '../../language/text.ts'
import type { Host } from '../../platform/host.ts'
import type { Json, JsonObject } from '../../platform/json/json.ts'
import { ignore } from '../../platform/time.ts'
import type { Spec } from '../../settings/schema.ts'
import { extractSecrets } from '../../settings/secrets/extract-secrets.ts'
import { secretReference, secretsNamedIn } from '../../settings/secrets/secret-references.ts'
import { resolveTarget } from '../../settings/target.ts'

/** The name of a stored secret stays. All that would be stored if it were typed now is masked. */
export function maskedSettings(given: JsonObject): JsonObject {
  const { settings, secrets } = extractSecrets('', given, new Set(secretsNamedIn(given)))
  const literal = new Set(Object.keys(secrets).map(secretReference))
  return JSON.parse(
    JSON.stringify(settings).replace(/\$\{secret:\w+\}/g, reference => (literal.has(reference) ? MASK : reference)),
  )
}

export function settingsLines(settings: Json): string[] {
  // No line folding, so that a value can be copied.
  return stringify(settings, { lineWidth: 0 }).trimEnd().split('\n')
}

export function targetFault(spec: Spec, host: Host): Promise<Fault | undefined> {
  return resolveTarget({ ...spec, workspace: spec.workspace ?? host.cwd }, host).then(ignore, toFault)
}

/** Throws if the server could never work. Otherwise gives its settings as they may be shown, and notes for the user. */
export async function describeNewServer(
  spec: Spec,
  notes: readonly Words[],
  settings: JsonObject,
  host: Host,
): Promise<Words[]> {
  const fault = await targetFault(spec, host)
  if (fault?.cause === 'invalid-config') throw fault
  return [
    ...settingsLines(maskedSettings(settings)).map(line => `  ${redactUrls(line)}`),
    ...notes.map(note => t`note: ${note}`),
    ...(secretsNamedIn(spec.args).length > 0
      ? [t`note: other users can see a secret in args in the process list`]
      : []),
    ...(fault ? [faultText(fault)] : []),
  ]
}
