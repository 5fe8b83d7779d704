// What the browser gets of a server's settings: no secret, only whether each is set.
import { SecretStore } from '../../connection/auth/store/secret-store.js';
import { ignore } from '../../platform/time.js';
import { credentialVariables } from '../../settings/secrets/credential-variables.js';
import { secretsNamedIn } from '../../settings/secrets/secret-references.js';
import { requiresTrustedSource } from '../../settings/target.js';
import { namesVariable } from './fields.js';
import { readForm } from './read-form.js';
import { literalKeyFor } from './typed-form.js';
export async function formOf(host, name, listed) {
    const { known, fields, strays } = readForm(name, listed);
    const stored = secretsNamedIn(known).length > 0 ? await new SecretStore(host).names().catch(ignore) : [];
    const credentials = credentialVariables(known);
    async function rowOf({ field }, row) {
        const isNamed = namesVariable(field);
        const canReplace = !isNamed || (literalKeyFor(field, row.name) !== undefined && known.expandTemplates !== false);
        const needsTrust = !isNamed && requiresTrustedSource([field.key, row.name ?? []].flat().join('.'));
        const variables = row.variables.map(async ({ label, variable }) => {
            const isSet = Boolean((await host.lookUp(variable, needsTrust))?.trim());
            return isSet && !credentials.includes(variable) ? [] : [{ label, variable, isSet, canReplace }];
        });
        // If the store cannot be read, the server's fault says so.
        const hidden = row.hidden.map(({ label, stored: secret }) => {
            return { label, isSet: !secret || stored?.includes(secret) !== false, canReplace };
        });
        return { name: row.name, text: row.text, secrets: [...hidden, ...(await Promise.all(variables)).flat()] };
    }
    return {
        settings: await Promise.all(fields.map(async (read) => ({
            ...read.field,
            stamp: read.stamp,
            isInvalid: read.isInvalid,
            rows: await Promise.all(read.rows.map(row => rowOf(read, row))),
        }))),
        strays: strays.map(({ key, label, meant, isFault }) => ({ key, label, meant, isFault })),
    };
}
