// The name under which a model sees a tool. It is exactly the built-in bridge's name, so that a user's rules apply to both.
import { hash } from 'node:crypto';
const MAX_NAME_LENGTH = 64;
const HASH_DIGITS = 12;
export function publicName(server, raw) {
    const plain = `mcp__${server}__${raw}`;
    if (plain.length <= MAX_NAME_LENGTH && /^[\w-]+$/.test(plain))
        return plain;
    const suffix = `_${hash('sha256', `${server}\0${raw}`).slice(0, HASH_DIGITS)}`;
    return plain.slice(0, MAX_NAME_LENGTH - suffix.length).replace(/[^\w-]/g, '_') + suffix;
}
