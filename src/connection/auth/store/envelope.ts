// The file format of a credential: a plain envelope around a grant that may be encrypted.
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import * as v from 'valibot'
import { TextError } from '../../../fault/fault.ts'
import { t } from '../../../language/text.ts'
import { isObject, parseJson } from '../../../platform/json/json.ts'
import { Grant } from './grant.ts'
import type { EncryptionKey } from './keyring.ts'

const VERSION = 1
const CIPHER = 'aes-256-gcm'

const label = {
  version: v.literal(VERSION),
  credentialKey: v.string(),
  /** Only its origin is written, since a path or query can hold a secret. */
  url: v.string(),
  /** New at each sign-in, so that a change of account shows without the key. */
  account: v.string(),
}
export const Sealed = v.object({ keyId: v.string(), iv: v.string(), tag: v.string(), data: v.string() })
const Envelope = v.union([v.object({ ...label, grant: Grant }), v.object({ ...label, sealed: Sealed })])

export type Sealed = v.InferOutput<typeof Sealed>
export type Envelope = v.InferOutput<typeof Envelope>
export type EnvelopeLabel = Pick<Envelope, 'credentialKey' | 'url' | 'account'>

/** Throws an error whose message says what is wrong with the file. */
export function parseEnvelope(text: string): Envelope {
  const value = parseJson(text)
  if (isObject(value) && typeof value.version === 'number' && value.version > VERSION) {
    throw new TextError(t`it has format ${value.version}, from a newer version of this plugin`)
  }
  if (!v.is(Envelope, value)) throw new TextError(t`it is damaged`)
  return value
}

export function encrypt(text: string, key: EncryptionKey): Sealed {
  const iv = randomBytes(12)
  const cipher = createCipheriv(CIPHER, key.bytes, iv)
  const data = Buffer.concat([cipher.update(text), cipher.final()])
  return {
    keyId: key.id,
    iv: iv.toString('base64'),
    tag: cipher.getAuthTag().toString('base64'),
    data: data.toString('base64'),
  }
}

export function decrypt({ iv, tag, data }: Sealed, key: EncryptionKey): string {
  try {
    const decipher = createDecipheriv(CIPHER, key.bytes, Buffer.from(iv, 'base64'), { authTagLength: 16 })
    decipher.setAuthTag(Buffer.from(tag, 'base64'))
    return Buffer.concat([decipher.update(data, 'base64'), decipher.final()]).toString()
  } catch {
    throw new TextError(t`it is damaged, or was encrypted under another key`)
  }
}

export function formatEnvelope(given: EnvelopeLabel, grant: Grant, key: EncryptionKey | undefined): string {
  const body = key ? { sealed: encrypt(JSON.stringify(grant), key) } : { grant }
  return `${JSON.stringify({ version: VERSION, ...given, ...body }, null, 2)}\n`
}

export function unseal(sealed: Sealed, key: EncryptionKey): Grant {
  const grant = v.safeParse(Grant, parseJson(decrypt(sealed, key)))
  if (!grant.success) throw new TextError(t`it is damaged`)
  return grant.output
}
