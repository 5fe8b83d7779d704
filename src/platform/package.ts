import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const require = createRequire(import.meta.url)
// By its name, since the build decides in which folder this module ends up.
const path = require.resolve('dsh-mcp-client-plus/package.json')
const manifest: { name: string; version: string } = require(path)

export const PACKAGE = { name: manifest.name, version: manifest.version } as const
export const PACKAGE_FOLDER = dirname(path)
export const LIB_FOLDER = join(PACKAGE_FOLDER, 'lib')
