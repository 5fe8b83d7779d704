import { Fault, excerpt, stringOr, t } from "./plugin-file-cli-edit-run-connect.js";
import { detach, sleep } from "./plugin-file-edit-run-connect.js";
import { DEVICE_GRANT, chooseClient, noSignOfOAuth } from "./client.js";
import { createPkce } from "./flow.js";
import { advertisesPkce, assertSafeUrl, signInFailed, unavailable } from "./provider.js";
import { remainingScopes } from "./scope.js";
import { postAsClient, readErrorResponse, requestTokens } from "./token-endpoint.js";
// src/connection/auth/oauth/device-flow.ts
const INTERVAL_STEP_MS = 5e3;
const MIN_INTERVAL_MS = 100;
async function authorizeDevice(options, request) {
	const { context, signal } = options;
	const { endpoint, tokenClient, scopes, usesPkce } = request;
	const step = t`asking for a device code`;
	const pkce = usesPkce ? createPkce() : void 0;
	const { authorizationParams } = context.target.oauth;
	const params = {
		scope: scopes[0],
		resource: tokenClient.resource,
		...pkce?.params,
		...authorizationParams
	};
	const { reply, client } = await postAsClient(context, step, endpoint, tokenClient, params, signal);
	const errorResponse = readErrorResponse(reply);
	if (errorResponse) {
		const remaining = remainingScopes(scopes, errorResponse);
		if (remaining.length > 0) return authorizeDevice(options, {
			...request,
			scopes: remaining
		});
		if (usesPkce && errorResponse.error === "invalid_request") return authorizeDevice(options, {
			...request,
			usesPkce: false
		});
		return options.refused(t`the device sign-in was refused`, errorResponse);
	}
	const fields = reply.fields ?? {};
	const deviceCode = stringOr(fields.device_code, void 0);
	const page = stringOr(fields.verification_uri_complete ?? fields.verification_uri ?? fields.verification_url, "");
	if (!reply.ok || !deviceCode || !page) throw unavailable(step, reply.summary, reply.retryAfterMs);
	return {
		...request,
		tokenClient: {
			...tokenClient,
			client
		},
		deviceCode,
		verifier: pkce?.verifier,
		intervalMs: Math.max(Number(fields.interval) * 1e3 || INTERVAL_STEP_MS, MIN_INTERVAL_MS),
		authorizationUrl: assertSafeUrl(context, page).href,
		userCode: excerpt(stringOr(fields.user_code, ""), 40)
	};
}
async function poll({ context, signal }, authorization) {
	let { intervalMs, verifier } = authorization;
	for (;;) {
		await sleep(intervalMs, signal);
		const params = {
			grant_type: DEVICE_GRANT,
			device_code: authorization.deviceCode,
			code_verifier: verifier
		};
		const result = await requestTokens(context, authorization.tokenClient, params, signal).catch((error) => {
			if (error instanceof Fault && error.remedy === "time") return {
				error: "slow_down",
				summary: ""
			};
			throw error;
		});
		if (!("error" in result)) return result;
		if (result.error === "slow_down") intervalMs += INTERVAL_STEP_MS;
		else if (result.error === "invalid_request" && verifier) verifier = void 0;
		else if (result.error !== "authorization_pending") return result;
	}
}
async function start(options, request) {
	const authorization = await authorizeDevice(options, request);
	const { authorizationUrl, userCode, scopes } = authorization;
	const next = Promise.withResolvers();
	const done = poll(options, authorization).then(async (result) => {
		if (!("error" in result)) return options.save(result, scopes[0]);
		const remaining = remainingScopes(scopes, result);
		if (remaining.length === 0) return options.refused(t`the sign-in was refused`, result);
		const following = await start(options, {
			...authorization,
			scopes: remaining
		});
		next.resolve({
			...following.instructions,
			hasFewerScopes: true
		});
		return following.done;
	});
	detach(done);
	return {
		instructions: {
			authorizationUrl,
			userCode,
			next: next.promise
		},
		done
	};
}
async function startDeviceFlow(options) {
	const { context, discovery, scopes, dpopKey } = options;
	const { server, metadata, resource } = discovery;
	const endpoint = stringOr(metadata.device_authorization_endpoint, void 0);
	if (discovery.guessed) throw noSignOfOAuth(discovery, t`it publishes no metadata`);
	if (!endpoint) {
		const fix = t`sign in without --device or oauth.grant, and paste the address that the browser ends on`;
		throw signInFailed(context, t`${server.issuer} does not offer a device sign-in`, fix);
	}
	const client = await chooseClient(options, {
		scope: scopes[0],
		redirectUri: void 0
	});
	const usesPkce = advertisesPkce(metadata);
	return {
		client,
		...await start(options, {
			endpoint,
			tokenClient: {
				server,
				client,
				resource,
				dpopKey
			},
			scopes,
			usesPkce
		})
	};
}
export { startDeviceFlow };
