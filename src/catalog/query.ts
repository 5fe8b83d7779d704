// What a query asks for. A task and a tool's description seldom use the same words.
import { terms } from './words.ts'

/** A term of the query, with other terms that may mean the same. */
export interface QueryTerm {
  readonly term: string
  readonly synonyms: readonly string[]
}

/** Actions and objects that many tools share. A word with several senses is in several groups. */
const SYNONYMS = [
  'create make new add generate',
  'read get fetch retrieve load open',
  'show view see look display inspect examine read list',
  'list enumerate ls',
  'write save store persist put dump',
  'edit update modify change replace fix patch correct amend',
  'delete remove erase forget unlink discard drop clear rm',
  'move rename relocate put mv',
  'copy duplicate clone',
  'search find locate query lookup grep recall',
  'run execute evaluate invoke',
  'start begin launch trigger',
  'close quit exit stop end dismiss cancel shut',
  'toggle enable disable switch turn',
  'select choose pick',
  'type enter input write',
  'fill populate complete',
  'click press tap',
  'navigate go visit browse open',
  'wait pause sleep',
  'compress zip gzip archive',
  'upload attach',
  'send post',
  'link connect relate relation relationship associate edge',
  'remember memory memorize',
  'sum add plus total',
  'directory folder dir mkdir',
  'image picture photo',
  'screenshot capture',
  'size big large small space',
  'info information metadata detail',
  'dialog alert popup modal prompt confirm',
  'url address website site link',
  'key keyboard keystroke shortcut',
  'mail email',
  'issue ticket bug',
  'repository repo',
  'database db sql',
  'environment env',
  'configuration config settings',
  'event meeting appointment calendar',
  'task todo reminder',
  'user person people member',
  'note observation fact',
  'entity node record',
  'multiple several many',
].map(terms)

/** A query may name `notes.md` where a tool's description says "file". Each pattern adds its key to the query. */
const KINDS = {
  url: /:\/\/|\blocalhost\b|\w\.(com|org|net|io|dev)\b/i,
  file: /\.(?!(com|org|net|io|dev)\b)[a-z]/,
  image: /\.(png|jpe?g|gif|svg|webp)\b/i,
  path: /\w\/\w/,
  number: /(^|\s)\d[\d.]*(\s|$)/,
}

export function parseQuery(query: string): QueryTerm[] {
  const kinds = Object.entries(KINDS).flatMap(([kind, pattern]) => (pattern.test(query) ? kind : []))
  return [...new Set([query, ...kinds].flatMap(terms))].map(term => ({
    term,
    synonyms: [...new Set(SYNONYMS.filter(group => group.includes(term)).flat())].filter(other => other !== term),
  }))
}
