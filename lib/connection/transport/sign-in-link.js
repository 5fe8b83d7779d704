import { printable } from '../../fault/redact.js';
import { unsafeUrlReason } from '../net/address.js';
/** How many lines before and after a link may belong to it. */
const NEAR_LINES = 2;
/** How much of the link's own line may belong to it, on each side. */
const NEAR_CHARS = 300;
const MAX_LINKS = 50;
const MIN_WRAPPED_WIDTH = 20;
const LINK = /https?:\/\/[!#-&(-;=?-[\]-_a-~]+/g;
/** Punctuation that more likely belongs to the sentence. */
const SENTENCE_END = '.,:;!?)]}';
const ASKS_TO_OPEN = /\b(open(ing)?|visit(ing)?|go to|navigate to|browser?|click|follow|paste|please|here|required|needed)\b|\b(sign|log) ?in (at|via|using)\b|打开|访问|点击|前往|浏览器|请/i;
const SIGN_IN_WORDS = /\b((sign|signed|log|logged)[ -]?in|(re-?)?authenticat\w+|(re-?)?authori[sz]\w+|o?auth|consent|(allow|grant|approve) access)\b|登录|登陆|授权|认证/i;
/** A page to read, or one where the user gets a key for the settings. */
const NO_SIGN_IN_WORDS = /\b(docs?|documentation|readme|guide|instructions|learn|more (info\w*|details)|for details|report|dashboard|api[ _-]?keys?|access tokens?|listening|running (on|at)|disabled|not (required|needed)|no auth\w*)\b|文档|教程|密钥|监听/i;
const NO_SIGN_IN_PAGE = /^https?:\/\/docs?\.|\/(docs?|documentation|wiki|blob|issues|settings|help|\.well-known)\b|#readme/i;
/** A record of traffic, which may quote any link. */
const TRAFFIC = /\b(GET|POST|HEAD)\b|\bHTTP\/\d|jsonrpc|"(arguments|params|content)"/;
const CODE_WORD = /(?<!(?:error|exit|status|with) )(?:\b|_)code\b|验证码|设备码|授权码/gi;
/** It follows on the same line or the next, after a log's prefix at most. */
const DEVICE_CODE = /^.{0,40}?(?:\n.{0,60}?)?(?<![\w:.-])(?=[A-Z\d-]{6,20}(?![\w:-]))(?!E[A-Z]+\b)([A-Z\d]{3,}(?:-[A-Z\d]{3,})*)(?![\w:\]-])/;
const WORD = /\p{L}{2,}/gu;
/** Python's `rich` breaks a long link into lines of one width, which start in one column and are filled up with spaces. */
function unwrapped(lines) {
    const joined = [];
    for (let at = 0; at < lines.length; at++) {
        const first = lines[at];
        const [, indent = '', start = ''] = /^( +)(https?:\/\/\S+) +$/.exec(first) ?? [];
        let [link, piece] = [start, start];
        while (piece.length === start.length && start.length >= MIN_WRAPPED_WIDTH) {
            const next = lines[at + 1];
            piece = next?.length === first.length && next.startsWith(indent) ? next.slice(indent.length).trimEnd() : '';
            if (!/^\S+$/.test(piece))
                break;
            link += piece;
            at++;
        }
        joined.push(link || first);
    }
    return joined;
}
function withoutSentenceEnd(link) {
    let end = link.length;
    while (SENTENCE_END.includes(link[end - 1]))
        end--;
    return link.slice(0, end);
}
/**
 * @see https://www.rfc-editor.org/rfc/rfc6749#section-4.1.1
 * @see https://www.rfc-editor.org/rfc/rfc8628#section-3.3.1
 */
function isOAuthRequest({ searchParams: query }) {
    const asksForCode = ['response_type', 'redirect_uri', 'request_uri', 'scope'].some(name => query.has(name));
    return query.has('user_code') || (query.has('client_id') && asksForCode && !query.has('grant_type'));
}
function deviceCodeIn(text) {
    const codes = Array.from(text.matchAll(CODE_WORD), ({ 0: word, index }) => DEVICE_CODE.exec(text.slice(index + word.length))?.[1]);
    return codes.find(code => code !== undefined);
}
/** Whether a link's line says nothing of its own. The words that it shares with the lines before are a log's prefix. */
function isBare(own, before) {
    const known = new Set(['url', 'link', '链接', ...(before.join(' ').toLowerCase().match(WORD) ?? [])]);
    return (own.toLowerCase().match(WORD) ?? []).every(word => known.has(word));
}
/** The lines up to the next one with a link of its own. */
function untilLink(lines) {
    const end = lines.findIndex(line => line.includes('://'));
    return end === -1 ? lines : lines.slice(0, end);
}
function judge(lines, at, { 0: written, index }) {
    const url = withoutSentenceEnd(written);
    if (unsafeUrlReason(url, undefined))
        return undefined;
    const line = lines[at];
    const end = index + written.length;
    const own = `${line.slice(Math.max(0, index - NEAR_CHARS), index)} ${line.slice(end, end + NEAR_CHARS)}`.replace(LINK, '');
    if (TRAFFIC.test(own))
        return undefined;
    const near = (others) => untilLink(others).map(other => other.slice(0, NEAR_CHARS));
    const before = near(lines.slice(Math.max(0, at - NEAR_LINES), at).reverse()).reverse();
    const after = near(lines.slice(at + 1, at + 1 + NEAR_LINES));
    const parsed = new URL(url);
    const lead = [...before, own].join('\n');
    const userCode = parsed.searchParams.get('user_code')?.slice(0, 40) ?? deviceCodeIn([lead, ...after].join('\n'));
    const isAlone = isBare(own, before);
    if (isOAuthRequest(parsed))
        return isAlone || ASKS_TO_OPEN.test(lead) || SIGN_IN_WORDS.test(lead)
            ? { url, userCode, isCertain: true }
            : undefined;
    // A line that is a sentence by itself, such as "Connecting to …", asks for nothing because the line before it did.
    const request = isAlone ? lead : own;
    if (!ASKS_TO_OPEN.test(request) || NO_SIGN_IN_WORDS.test(request) || NO_SIGN_IN_PAGE.test(url))
        return undefined;
    return userCode || SIGN_IN_WORDS.test(lead) ? { url, userCode, isCertain: userCode !== undefined } : undefined;
}
/** The last request to sign in. One that is certain goes before any other. */
export function findSignInLink(output) {
    if (!output.includes('://'))
        return undefined;
    // A log in JSON has escapes in its links, and between its lines.
    const text = printable(output.replaceAll('\\u0026', '&').replace(/\\n|\r/g, '\n'));
    const lines = unwrapped(text.split('\n')).filter(line => line.trim());
    const links = lines.flatMap((line, at) => Array.from(line.matchAll(LINK), match => ({ at, match })));
    const found = links.slice(-MAX_LINKS).flatMap(({ at, match }) => judge(lines, at, match) ?? []);
    return found.findLast(({ isCertain }) => isCertain) ?? found.at(-1);
}
