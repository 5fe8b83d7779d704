// A private CA, with a certificate for 127.0.0.1 and mcp.test, and one for a client.
import { generate } from 'selfsigned'
import { putFile } from './client-files.js'
import { tempDir } from './util.js'

const DNS_NAME = 2
const IP_ADDRESS = 7

async function certify(commonName, extension, ca) {
  const options = { keyType: 'ec', algorithm: 'sha256', extensions: [extension], ca }
  const pems = await generate([{ name: 'commonName', value: commonName }], options)
  return { cert: pems.cert, key: pems.private }
}

export async function makeCertificates() {
  const ca = await certify('ca', { name: 'basicConstraints', cA: true })
  const altNames = [
    { type: IP_ADDRESS, ip: '127.0.0.1' },
    { type: DNS_NAME, value: 'mcp.test' },
  ]
  const server = await certify('server', { name: 'subjectAltName', altNames }, ca)
  const client = await certify('client', { name: 'basicConstraints', cA: false }, ca)
  const folder = tempDir()
  return {
    server: { ...server, ca: ca.cert },
    caFile: putFile(folder, 'ca.pem', ca.cert),
    certFile: putFile(folder, 'client.pem', client.cert),
    keyFile: putFile(folder, 'client.key', client.key),
  }
}
