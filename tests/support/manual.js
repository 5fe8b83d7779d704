// The pages of the manual, for the tests that read them.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './util.js'

export const read = path => readFileSync(join(ROOT, path), 'utf8')
export const all = (text, pattern) => Array.from(text.matchAll(pattern), match => match[1])
export const PAGES = [
  'README.md',
  'README.zh.md',
  'CHANGELOG.md',
  'PROVENANCE.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap(name => (name.endsWith('.md') ? `docs/${name}` : [])),
]
export const blocks = language =>
  PAGES.flatMap(page => all(read(page), new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm')))
