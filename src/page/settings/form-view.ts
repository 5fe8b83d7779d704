// What the browser gets of a server's settings: no secret, only whether each is set.
import { SecretStore } from '../../connection/auth/store/secret-store.ts'
import type { Host } from '../../platform/host.ts'
import { ignore } from '../../platform/time.ts'
import type { Provenance } from '../../servers/snapshot.ts'
import { credentialVariables } from '../../settings/secrets/credential-variables.ts'
import { secretsNamedIn } from '../../settings/secrets/secret-references.ts'
import { requiresTrustedSource } from '../../settings/target.ts'
import type { Form, Row, Secret } from '../protocol.ts'
import { namesVariable } from './fields.ts'
import { type ReadField, readForm, type ReadRow } from './read-form.ts'
import { literalKeyFor } from './typed-form.ts'

export async function formOf(host: Host, name: string, listed: Provenance): Promise<Form> {
  const { known, fields, strays } = readForm(name, listed)
  const stored = secretsNamedIn(known).length > 0 ? await new SecretStore(host).names().catch(ignore) : []
  const credentials = credentialVariables(known)

  async function rowOf({ field }: ReadField, row: ReadRow): Promise<Row> {
    const isNamed = namesVariable(field)
    const canReplace = !isNamed || (literalKeyFor(field, row.name) !== undefined && known.expandTemplates !== false)
    const needsTrust = !isNamed && requiresTrustedSource([field.key, row.name ?? []].flat().join('.'))
    const variables = row.variables.map(async ({ label, variable }): Promise<Secret[]> => {
      const isSet = Boolean((await host.lookUp(variable, needsTrust))?.trim())
      return isSet && !credentials.includes(variable) ? [] : [{ label, variable, isSet, canReplace }]
    })
    // If the store cannot be read, the server's fault says so.
    const hidden = row.hidden.map(({ label, stored: secret }): Secret => {
      return { label, isSet: !secret || stored?.includes(secret) !== false, canReplace }
    })
    return { name: row.name, text: row.text, secrets: [...hidden, ...(await Promise.all(variables)).flat()] }
  }

  return {
    settings: await Promise.all(
      fields.map(async read => ({
        ...read.field,
        stamp: read.stamp,
        isInvalid: read.isInvalid,
        rows: await Promise.all(read.rows.map(row => rowOf(read, row))),
      })),
    ),
    strays: strays.map(({ key, label, meant, isFault }) => ({ key, label, meant, isFault })),
  }
}
