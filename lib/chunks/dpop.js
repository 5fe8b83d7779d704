import { KeyObject, createPrivateKey, createPublicKey } from "node:crypto";
import { Fault, t } from "./plugin-file-cli-edit-run-connect.js";
import { loginFix } from "./plugin-cli-edit-run.js";
// src/connection/auth/oauth/dpop.ts
const PROOF_FIX = t`check this machine's clock, and that no proxy changes the address or drops the DPoP header; if bearer tokens are allowed, set oauth.dpop: false`;
const sessions = new WeakMap();
async function commonAlg(...lists) {
	const { DPOP_SUPPORTED_ALGS } = await import("@modelcontextprotocol/client");
	return DPOP_SUPPORTED_ALGS.find((alg) => lists.every((list) => !list?.length || list.includes(alg)));
}
async function createDpopKey({ target }, server, algs) {
	const { generateDpopKeyPair } = await import("@modelcontextprotocol/client");
	const { alg, thumbprint, privateKey } = await generateDpopKeyPair({
		alg: await commonAlg(server.dpopAlgs, algs),
		extractable: true
	});
	const privateJwk = KeyObject.from(privateKey).export({ format: "jwk" });
	target.secrets.register("dpop", privateJwk.d);
	return {
		alg,
		thumbprint,
		privateJwk
	};
}
async function chooseDpopKey(context, server, { level, algs }) {
	const bothOffer = level === "offered" && server.dpopAlgs && await commonAlg(server.dpopAlgs, algs);
	return context.target.oauth.dpop ?? (level === "required" || bothOffer) ? createDpopKey(context, server, algs) : void 0;
}
function webAlgorithm({ alg, privateJwk }) {
	if (alg === "EdDSA") return privateJwk.crv;
	if (alg.startsWith("ES")) return {
		name: "ECDSA",
		namedCurve: privateJwk.crv
	};
	return {
		name: alg.startsWith("PS") ? "RSA-PSS" : "RSASSA-PKCS1-v1_5",
		hash: `SHA-${alg.slice(2)}`
	};
}
async function openSession({ host, name }, key) {
	const { DpopSession } = await import("@modelcontextprotocol/client");
	try {
		const privateKey = createPrivateKey({
			key: key.privateJwk,
			format: "jwk"
		});
		const publicKey = createPublicKey(privateKey);
		return await DpopSession.create({ keyPair: {
			alg: key.alg,
			thumbprint: key.thumbprint,
			privateKey: privateKey.toCryptoKey(webAlgorithm(key), false, ["sign"]),
			publicKey: publicKey.toCryptoKey(webAlgorithm(key), true, ["verify"]),
			publicJwk: publicKey.export({ format: "jwk" })
		} });
	} catch {
		throw new Fault("store-unavailable", t`the DPoP key of the saved sign-in is damaged`, loginFix(host, name));
	}
}
function dpopSigner(context, key, accessToken) {
	const { dpopNonces } = context.network;
	const serverAt = ({ origin }) => `${accessToken ? "resource" : "authorization"} ${origin}`;
	return {
		async headersFor(htm, htu) {
			if (!sessions.has(key)) sessions.set(key, openSession(context, key));
			return { dpop: await (await sessions.get(key)).buildProof({
				htm,
				htu,
				accessToken,
				nonce: dpopNonces.get(serverAt(htu))
			}) };
		},
		onResponse(headers, url) {
			const nonce = headers.get("dpop-nonce");
			if (nonce) dpopNonces.set(serverAt(url), nonce);
		}
	};
}
export { PROOF_FIX, chooseDpopKey, createDpopKey, dpopSigner };
