// src/connection/auth/challenge.ts
const ITEM = /([\w!#$%&'*+.^`|~-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"?|([^\s,]*)))?/g;
function readChallenge(headers) {
	const challenges = ["www-authenticate", ...[...headers.keys()].filter((name) => name.endsWith("-www-authenticate"))].flatMap((name) => parseChallenge(headers.get(name)) ?? []);
	return challenges.find(({ resourceMetadata, error, scope }) => resourceMetadata ?? error ?? scope) ?? challenges[0];
}
function parametersOf(scheme, header) {
	let params;
	for (const [, name, quoted, bare] of header.matchAll(ITEM)) {
		const value = quoted?.replace(/\\(.)/g, "$1") ?? bare;
		if (value !== void 0) params?.set(name.toLowerCase(), value);
		else if (params) break;
		else if (name.toLowerCase() === scheme) params = new Map();
	}
	return params;
}
function parseChallenge(header) {
	const [bearer, dpop] = ["bearer", "dpop"].map((scheme) => parametersOf(scheme, header ?? ""));
	if (!bearer && !dpop) return void 0;
	const [first, second] = dpop?.has("error") ? [dpop, bearer] : [bearer, dpop];
	const param = (name) => first?.get(name) ?? second?.get(name);
	return {
		error: param("error"),
		description: param("error_description"),
		scope: param("scope"),
		resourceMetadata: param("resource_metadata"),
		dpop: dpop && {
			algs: dpop.get("algs")?.match(/[\w-]+/g) ?? [],
			isAlone: !bearer
		}
	};
}
export { readChallenge };
