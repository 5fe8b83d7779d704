// The name under which a model sees a tool. It is the built-in bridge's to the byte, so rules written for one hold.
import { hash } from 'node:crypto'

const LONGEST = 64
const HASH_DIGITS = 12

export function publicName(server: string, raw: string): string {
  const plain = `mcp__${server}__${raw}`
  if (plain.length <= LONGEST && /^[\w-]+$/.test(plain)) return plain
  const suffix = `_${hash('sha256', `${server}\0${raw}`).slice(0, HASH_DIGITS)}`
  return plain.slice(0, LONGEST - suffix.length).replace(/[^\w-]/g, '_') + suffix
}
