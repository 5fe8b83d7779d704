import { createRequire } from 'node:module'

const manifest: { name: string; version: string } = createRequire(import.meta.url)('../../package.json')

export const PACKAGE = { name: manifest.name, version: manifest.version } as const
