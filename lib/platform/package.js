import { createRequire } from 'node:module';
const manifest = createRequire(import.meta.url)('../../package.json');
export const PACKAGE = { name: manifest.name, version: manifest.version };
