// A stand-in MCP server that takes only the DPoP tokens of a Keycloak realm. No official server SDK checks proofs.
import { hash } from 'node:crypto'
import { proofError } from '../../support/dpop.js'
import { startHttp } from '../../support/http-server.js'
import { verifyJwt } from '../../support/jwt.js'
import { say, tool } from '../../support/protocol.js'
import { sendJson } from '../../support/util.js'

const NONCE = 'of-the-server'

/** With `scheme: 'Bearer'`, nothing that the server says before the first token points to DPoP. */
export async function startDpopServer(t, realmUrl, { scheme = 'DPoP' } = {}) {
  const { keys } = await (await fetch(`${realmUrl}/protocol/openid-connect/certs`)).json()
  const signingKey = keys.find(({ use }) => use === 'sig')
  let lastToken
  const server = await startHttp(t, {
    tools: [tool('token_digest')],
    actions: { token_digest: () => say(hash('sha256', lastToken)) },
    intercept(req, res) {
      if (req.url.startsWith('/.well-known/'))
        return sendJson(res, 200, { resource: server.url, authorization_servers: [realmUrl] })
      const token = req.headers.authorization?.split(' ')[1]
      const thumbprint = verifyJwt(token, signingKey)?.claims.cnf?.jkt
      if (!thumbprint) return sendJson(res, 401, {}, { 'www-authenticate': scheme })
      const error = proofError(req, thumbprint, NONCE)
      lastToken = token
      return error && sendJson(res, 401, {}, { 'www-authenticate': `DPoP error="${error}"`, 'dpop-nonce': NONCE })
    },
  })
  return server.config
}
