// Workload identity: a job gives the JWT that its platform issued to it, and gets a token for that.
// @see https://github.com/modelcontextprotocol/ext-auth/blob/main/specification/experimental/workload-identity-federation.mdx
import { readFile, stat } from 'node:fs/promises';
import { codeOf, Fault, outOfResources } from '../../../fault/fault.js';
import { excerpt } from '../../../fault/redact.js';
import { stringOr, stringsIn } from '../../../platform/json/json.js';
import { requiredVariable } from '../../../settings/templates.js';
import { grantRefused, JWT_BEARER, planGrant, requestGrant } from './direct-grant.js';
import { claimsOf } from './jwt.js';
const MAX_ASSERTION_BYTES = 65_536;
function notAToken(source) {
    const fix = 'it must hold the JWT alone, with no JSON around it; check oauth.assertionFile or oauth.assertionEnv';
    return new Fault('invalid-config', `${source} does not hold a token`, fix);
}
async function readTokenFile(path) {
    const fix = 'have the job write its token there, or correct oauth.assertionFile; a relative path starts at the dsh home';
    const unreadable = (error) => {
        const what = `${path}, named in oauth.assertionFile, cannot be read`;
        throw outOfResources(what, error) ?? new Fault('missing-secret', `${what} (${codeOf(error)})`, fix);
    };
    const stats = await stat(path).catch(unreadable);
    if (!stats.isFile() || stats.size > MAX_ASSERTION_BYTES)
        throw notAToken(path);
    const bytes = await readFile(path).catch(unreadable);
    // Windows PowerShell writes UTF-16.
    const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes).trim();
    if (text === '')
        throw new Fault('missing-secret', `${path}, named in oauth.assertionFile, is empty`, fix);
    return text;
}
/** It is read at each use, since a platform replaces it before it expires. */
export async function readAssertion({ target, host }) {
    const { assertionFile, assertionEnv } = target.oauth;
    const source = assertionFile ?? assertionEnv;
    const token = assertionFile
        ? await readTokenFile(assertionFile)
        : await requiredVariable(source, { key: 'oauth.assertionEnv', requiresTrustedSource: false }, host);
    if (!/^[\w.~+/=-]+$/.test(token))
        throw notAToken(source);
    target.secrets.register('assertion', token);
    const { sub, aud = [], exp } = claimsOf(token);
    const hasExpired = typeof exp === 'number' && exp * 1000 <= Date.now();
    return { token, source, subject: stringOr(sub, undefined), audiences: stringsIn([aud].flat()), hasExpired };
}
/**
 * Unless the user has named the authorization server, the MCP server does. It could then have a token sent to it that
 * opens another service, such as the API of the cluster. So a token that names only other web addresses is not sent.
 */
export function assertAudience({ target }, server, { source, audiences }) {
    if (target.oauth.issuer ?? target.oauth.authServerMetadataUrl)
        return;
    const own = [server.issuer, server.tokenEndpoint, target.url].map(url => URL.parse(url)?.origin);
    const isElsewhere = (audience) => /^https?:/i.test(audience) && !own.includes(URL.parse(audience)?.origin);
    if (audiences.length === 0 || !audiences.every(isElsewhere))
        return;
    const issuer = excerpt(server.issuer);
    const message = `the token in ${source} was not sent: its audience is ${excerpt(audiences.join(', '))}, but the server names the authorization server ${issuer}`;
    const fix = `have the platform issue it for the audience ${issuer}; or, if you trust that server with it, set oauth.issuer to that address`;
    throw new Fault('token-rejected', message, fix);
}
export async function workloadGrant(request, assertion) {
    const { context } = request;
    const plan = await planGrant(request);
    assertAudience(context, plan.discovery.server, assertion);
    const { token, source, hasExpired } = assertion;
    const params = { ...context.target.oauth.authorizationParams, grant_type: JWT_BEARER, assertion: token };
    // A refused assertion is not presented again at once, not even with fewer scopes.
    const result = await requestGrant(request, { ...plan, scopes: plan.scopes.slice(0, 1) }, params);
    if (!('error' in result))
        return result;
    const fix = hasExpired
        ? `that token has expired: have the job put a new one in ${source}`
        : "check that the authorization server trusts that token's issuer, subject and audience, and whether it takes a token only once";
    throw grantRefused(context, `the token in ${source}`, result, fix);
}
