// What kind of address a host is, and which addresses a server may send us to. All pure.
import { BlockList, isIP } from 'node:net';
import { t } from '../../language/text.js';
/** Connecting to the unspecified address reaches this machine too. */
const isInLoopbackRange = rangeOf(['127.0.0.0', 8], ['0.0.0.0', 8], ['::1', 128], ['::', 128]);
const isLinkLocal = rangeOf(['169.254.0.0', 16], ['fe80::', 10]);
/** A URL writes an IPv6 address in brackets, and a socket takes it without them. */
export function withoutBrackets(host) {
    return host.replace(/^\[|\]$/g, '');
}
function familyOf(address) {
    return isIP(address) === 6 ? 'ipv6' : 'ipv4';
}
/** Returns a test for whether a host is an IP address in one of the subnets. */
function rangeOf(...subnets) {
    let range;
    return host => {
        const address = withoutBrackets(host);
        if (isIP(address) === 0)
            return false;
        // Built at first use, since Node's first look at an IPv6 address takes long enough to show in dsh's boot.
        if (!range) {
            range = new BlockList();
            for (const [start, prefix] of subnets)
                range.addSubnet(start, prefix, familyOf(start));
        }
        return range.check(address, familyOf(address));
    };
}
/** Whether `host` is an IP address in this subnet. With no prefix, the subnet is that one address. */
export function isInSubnet(host, start, prefix) {
    const first = withoutBrackets(start);
    const bits = familyOf(first) === 'ipv6' ? 128 : 32;
    if (!isIP(withoutBrackets(host)) || (prefix ?? bits) > bits)
        return false;
    return rangeOf([first, prefix ?? bits])(host);
}
export function isLoopback(host) {
    return /(^|\.)localhost\.?$/i.test(host) || isInLoopbackRange(host);
}
/**
 * Why a URL that came from the MCP server at `serverUrl` must not be fetched or opened. Undefined if it is safe.
 * @see https://modelcontextprotocol.io/specification/2025-11-25/basic/security_best_practices#server-side-request-forgery-ssrf
 */
export function unsafeUrlReason(text, serverUrl) {
    const url = URL.parse(text);
    if (!url)
        return t `it is not a URL`;
    if (url.username || url.password)
        return t `it contains a user name or password`;
    if (isLinkLocal(url.hostname))
        return t `it is a link-local address`;
    if (!isLoopback(url.hostname))
        return url.protocol === 'https:' ? undefined : t `it is not https`;
    // A server with no URL is a local process.
    if (serverUrl !== undefined && !isLoopback(new URL(serverUrl).hostname))
        return t `it points at this machine`;
    return url.protocol === 'https:' || url.protocol === 'http:' ? undefined : t `it is not http or https`;
}
/**
 * The URL that the server at `base` means by `named`. Behind a proxy that ends TLS, a server writes its own address
 * with `http:`, as Starlette does when it adds a final slash. Such an address stays on the origin of `base`.
 */
export function resolveNamed(named, base) {
    const url = URL.parse(named, base.href);
    const lostTls = base.protocol === 'https:' && url?.protocol === 'http:' && url.host === base.host;
    if (lostTls)
        url.protocol = 'https:';
    return url;
}
