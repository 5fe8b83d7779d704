import { createHash, randomBytes } from "node:crypto";
// src/connection/auth/oauth/flow.ts
function createPkce() {
	const verifier = randomBytes(32).toString("base64url");
	return {
		verifier,
		params: {
			code_challenge: createHash("sha256").update(verifier).digest("base64url"),
			code_challenge_method: "S256"
		}
	};
}
export { createPkce };
