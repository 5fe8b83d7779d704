// Gives a renamed server the records of which tools the user trusts. Without them, held tools would be released.
import { copyFile, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { dataPath, fileStem } from '../../platform/paths.ts'

export async function copyBaselines(home: string, old: string, name: string): Promise<void> {
  const folder = dataPath(home, 'approvals')
  for (const file of await readdir(folder).catch(() => [])) {
    const [, stem, rest] = /^(.*)(-[0-9a-f]{32}(?:\.[\w.]+)?\.json)$/.exec(file) ?? []
    // Release 0.1.0 has the name as it is.
    if (stem === fileStem(old) || stem === old)
      await copyFile(join(folder, file), join(folder, (rest!.includes('.', 34) ? fileStem(name) : name) + rest))
  }
}
