// What a vendor's instructions have in the place of a key. Stored as a secret, it would show as "set" from then on.
import { EXAMPLE_VALUE } from '../commands/import/import-plan.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { extractSecrets } from '../settings/secrets/extract-secrets.ts'
import { Refused } from './problem.ts'

export function refuseExamples(settings: JsonObject, secrets: readonly string[] = []): void {
  const values = [...Object.values(extractSecrets('', settings).secrets), ...secrets]
  if (values.some(value => EXAMPLE_VALUE.test(value))) throw new Refused('example-value')
}
