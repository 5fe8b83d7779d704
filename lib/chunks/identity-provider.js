// src/connection/auth/oauth/identity-provider.ts
function issuerOf({ issuer }) {
	return (URL.parse(issuer)?.href ?? issuer).replace(/\/$/, "");
}
function sharedCredentialKey(provider) {
	return `client ${provider.clientId} of ${issuerOf(provider)}`;
}
function identityProviderContext(context) {
	const { target } = context;
	const provider = target.oauth.identityProvider;
	const oauth = {
		...target.oauth,
		issuer: provider.issuer,
		clientId: provider.clientId,
		clientSecret: provider.clientSecret,
		credentialKey: sharedCredentialKey(provider),
		scopes: ["openid"],
		resource: false,
		privateKey: void 0,
		authServerMetadataUrl: void 0,
		dpop: void 0
	};
	return {
		...context,
		isIdentityProvider: true,
		target: {
			...target,
			url: issuerOf(provider),
			oauth
		}
	};
}
export { identityProviderContext, sharedCredentialKey };
