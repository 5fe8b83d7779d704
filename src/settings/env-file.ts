// The variables in a local server's `envFile`.
import { stat } from 'node:fs/promises'
import { parseEnv } from 'node:util'
import { codeOf, Fault, outOfResources } from '../fault/fault.ts'
import { t, type Words } from '../language/text.ts'
import { readText } from '../platform/files/files.ts'

const MAX_BYTES = 1 << 20

export async function readEnvFile(path: string): Promise<Record<string, string>> {
  const unusable = (reason: Words | undefined): Fault =>
    new Fault(
      'missing-secret',
      t`envFile ${path} cannot be read (${reason})`,
      t`put lines of NAME=value in that file, as UTF-8`,
    )
  const failed = (error: unknown): never => {
    throw outOfResources(t`${path} cannot be read`, error) ?? unusable(codeOf(error))
  }
  // 1Password and others serve such a file through a named pipe, which would hold one of Node's few file threads.
  const stats = await stat(path).catch(failed)
  if (!stats.isFile() || stats.size > MAX_BYTES) throw unusable(t`it is not a file of at most 1 MiB`)
  const text = (await readText(path).catch(failed)) ?? ''
  if (text.includes('\0')) throw unusable(t`it is not UTF-8`)
  const variables = parseEnv(text) as Record<string, string>
  if (JSON.stringify(variables).includes('\uFFFD')) throw unusable(t`it is not UTF-8`)
  return variables
}
