// The `.env` file of a folder.
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { readText } from '../platform/files/files.ts'
import { ignore } from '../platform/time.ts'

export function dotEnvPath(folder: string): string {
  return join(folder, '.env')
}

/** A file that cannot be read has no variables. */
export async function readDotEnv(folder: string): Promise<NodeJS.Dict<string>> {
  return parseEnv((await readText(dotEnvPath(folder)).catch(ignore)) ?? '')
}
