// What a vendor's instructions have in the place of a key. Stored as a secret, it would show as "set" from then on.
import { EXAMPLE_VALUE } from '../commands/import/import-plan.js';
import { extractSecrets } from '../settings/secrets/extract-secrets.js';
import { Refused } from './problem.js';
export function refuseExamples(settings, secrets = []) {
    const values = [...Object.values(extractSecrets('', settings).secrets), ...secrets];
    if (values.some(value => EXAMPLE_VALUE.test(value)))
        throw new Refused('example-value');
}
