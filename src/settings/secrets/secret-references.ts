// `${secret:NAME}`: how settings name a secret in our own store.

/** A name that starts with this is looked up in our store, and never among the variables. */
const PREFIX = 'secret:'

const SECRET_REFERENCE = /\$\{(secret:\w+)\}/g

export function secretReference(name: string): string {
  return `\${${PREFIX}${name}}`
}

export function isSecretName(name: string): boolean {
  return name.startsWith(PREFIX)
}

/** The name that the store uses: `secret:KEY` gives `KEY`. */
export function storedName(name: string): string {
  return name.slice(PREFIX.length)
}

/** The stored names of all secrets that these settings refer to. */
export function secretsNamedIn(settings: unknown): string[] {
  const references = JSON.stringify(settings ?? '').matchAll(SECRET_REFERENCE)
  return [...new Set(Array.from(references, ([, name]) => storedName(name!)))]
}
