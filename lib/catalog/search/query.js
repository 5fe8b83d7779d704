// What a query asks for. A task and a tool's description seldom use the same words.
import { compounds, terms } from './terms.js';
/** A Chinese word is searched as its characters and as their pairs. At full weight it would count as three words. */
const CHARACTER_WEIGHT = 0.5;
/** The best tool for each of this many requests, and the best for the whole query, fill an answer of the default length. */
const MAX_REQUESTS = 4;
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
    'directory folder mkdir',
    'image picture photo',
    'screenshot capture',
    'size big large small space',
    'info information metadata detail',
    'dialog alert popup modal prompt confirm',
    'url address website site link',
    'key keyboard keystroke shortcut',
    'mail email',
    'issue ticket bug',
    'database sql',
    'configuration settings',
    'event meeting appointment calendar',
    'task todo reminder',
    'user person people member',
    'note observation fact',
    'entity node record',
    'multiple several many',
].map(terms);
/** Short forms that are common in the names of tools, and the names of file formats. */
const SHORT_FORMS = [
    'application app',
    'argument arg',
    'authentication auth',
    'calculate calc calculator',
    'command cmd',
    'configuration config',
    'database db',
    'dependency dep',
    'directory dir',
    'document documentation doc',
    'environment env',
    'execute exec',
    'image img',
    'information info',
    'initialize init',
    'integer int',
    'javascript js',
    'kubernetes k8s',
    'library lib',
    'message msg',
    'organization org',
    'package pkg',
    'parameter param',
    'repository repo',
    'specification spec',
    'statistics stats',
    'transaction tx',
    'excel spreadsheet xlsx xls',
    'markdown md',
    'powerpoint presentation ppt pptx',
    'text txt',
    'word docx',
].map(terms);
/** A query may name `notes.md` where a tool's description says "file". Each pattern adds its key to the query. */
const KINDS = {
    url: /:\/\/|\blocalhost\b|\w\.(com|org|net|io|dev)\b/i,
    file: /\.(?!(com|org|net|io|dev)\b)[a-z]/,
    image: /\.(png|jpe?g|gif|svg|webp)\b/i,
    path: /\w\/\w/,
    number: /(^|\s)\d[\d.]*(\s|$)/,
};
function groupedWith(term, groups) {
    return groups.filter(group => group.includes(term)).flatMap(group => group.filter(other => other !== term));
}
/** The parts of a query such as "create a branch, push the files". Empty if it asks for one thing. */
export function requestsIn(query) {
    const requests = query.split(/[,;，；]/).filter(part => terms(part).length > 1);
    return requests.length > 1 ? requests.slice(0, MAX_REQUESTS) : [];
}
export function parseQuery(query) {
    const kinds = Object.entries(KINDS).flatMap(([kind, pattern]) => (pattern.test(query) ? kind : []));
    const joined = compounds(query);
    return [...new Set([query, ...kinds].flatMap(terms))].map(term => ({
        spellings: [term, ...joined.filter(({ parts }) => parts.includes(term)).map(whole => whole.term)].flatMap(form => [
            form,
            ...groupedWith(form, SHORT_FORMS),
        ]),
        synonyms: groupedWith(term, SYNONYMS),
        weight: /^\p{sc=Han}$/u.test(term) ? CHARACTER_WEIGHT : 1,
    }));
}
