"""server.py behind OAuth. Usage: oauth_server.py http PORT

AUTHORIZATION chooses who issues tokens:
  own       the SDK's authorization server, which consents at once. A token lasts TOKEN_SECONDS
  keycloak  the Keycloak realm at REALM_URL. A token must have SCOPES and AUDIENCE, where those are set
  proxy     FastMCP's OIDC proxy in front of that realm. It takes the ID-JAGs of IDENTITY_PROVIDER, if that is set
"""

import os
import secrets
import sys
import time

import server
from mcp.server.auth.provider import AccessToken, AuthorizationCode, RefreshToken, construct_redirect_uri
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions, RevocationOptions
from mcp.shared.auth import OAuthToken

mode, port = sys.argv[1:]
ORIGIN = f"http://127.0.0.1:{port}"
SCOPES = os.environ.get("SCOPES", "").split() or None


class Provider:
    """The storage that `mcp` leaves to a server's author. The endpoints and their checks are the SDK's."""

    def __init__(self):
        self.clients, self.codes, self.access_tokens, self.refresh_tokens = {}, {}, {}, {}

    def issue(self, client, scopes):
        access, refresh = secrets.token_hex(), secrets.token_hex()
        seconds = int(os.environ["TOKEN_SECONDS"])
        grant = {"client_id": client.client_id, "scopes": scopes}
        self.access_tokens[access] = AccessToken(token=access, expires_at=int(time.time()) + seconds, **grant)
        self.refresh_tokens[refresh] = RefreshToken(token=refresh, **grant)
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=seconds, scope=" ".join(scopes))

    async def register_client(self, client):
        self.clients[client.client_id] = client

    async def get_client(self, client_id):
        return self.clients.get(client_id)

    async def authorize(self, client, params):
        code = secrets.token_hex()
        self.codes[code] = AuthorizationCode(
            code=code,
            scopes=params.scopes or ["read"],
            expires_at=time.time() + 60,
            client_id=client.client_id,
            code_challenge=params.code_challenge,
            redirect_uri=params.redirect_uri,
            redirect_uri_provided_explicitly=params.redirect_uri_provided_explicitly,
        )
        return construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(self, client, code):
        return self.codes.get(code)

    async def exchange_authorization_code(self, client, code):
        return self.issue(client, self.codes.pop(code.code).scopes)

    async def load_refresh_token(self, client, token):
        return self.refresh_tokens.get(token)

    async def exchange_refresh_token(self, client, old, scopes):
        del self.refresh_tokens[old.token]
        return self.issue(client, scopes or old.scopes)

    async def load_access_token(self, token):
        return self.access_tokens.get(token)

    async def revoke_token(self, token):
        self.access_tokens.pop(token.token, None)
        self.refresh_tokens.pop(token.token, None)


def own():
    settings = {
        "client_registration_options": ClientRegistrationOptions(
            enabled=True, valid_scopes=["read", "write"], default_scopes=["read"]
        ),
        "revocation_options": RevocationOptions(enabled=True),
        "required_scopes": ["read"],
    }
    if server.IS_FASTMCP:
        from fastmcp.server.auth.providers import in_memory

        in_memory.DEFAULT_ACCESS_TOKEN_EXPIRY_SECONDS = int(os.environ["TOKEN_SECONDS"])
        return {"auth": in_memory.InMemoryOAuthProvider(base_url=ORIGIN, **settings)}
    auth = AuthSettings(issuer_url=ORIGIN, resource_server_url=f"{ORIGIN}/mcp", **settings)
    return {"auth": auth, "auth_server_provider": Provider()}


def keycloak():
    from fastmcp.server.auth.providers.keycloak import KeycloakAuthProvider

    auth = KeycloakAuthProvider(
        realm_url=os.environ["REALM_URL"], base_url=ORIGIN, required_scopes=SCOPES, audience=os.environ.get("AUDIENCE")
    )
    return {"auth": auth}


def proxy():
    from fastmcp.server.auth import IdentityAssertion
    from fastmcp.server.auth.oidc_proxy import OIDCProxy

    issuer = os.environ.get("IDENTITY_PROVIDER")
    auth = OIDCProxy(
        config_url=f"{os.environ['REALM_URL']}/.well-known/openid-configuration",
        client_id="proxy",
        client_secret=os.environ["CLIENT_SECRET"],
        base_url=ORIGIN,
        required_scopes=SCOPES,
        identity_assertion=issuer and IdentityAssertion(trusted_issuers=[issuer], access_token_expiry_seconds=6),
    )
    return {"auth": auth}


options = {"own": own, "keycloak": keycloak, "proxy": proxy}[os.environ["AUTHORIZATION"]]()
server.run(server.build(**options), mode, port)
