// A private CA, with a certificate for 127.0.0.1 and mcp.test, and one for a client.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { tempDir } from './util.js'

export function makeCertificates() {
  const folder = tempDir()
  const make = (name, more) => {
    const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${more}`
    execFileSync('openssl', args.trim().split(' '), { cwd: folder, stdio: 'ignore' })
  }
  const signed = '-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE'
  make('ca', '')
  make('server', `${signed} -addext subjectAltName=IP:127.0.0.1,DNS:mcp.test`)
  make('client', signed)
  const read = name => readFileSync(join(folder, name))
  return {
    server: { cert: read('server.pem'), key: read('server.key'), ca: read('ca.pem') },
    caFile: join(folder, 'ca.pem'),
    certFile: join(folder, 'client.pem'),
    keyFile: join(folder, 'client.key'),
  }
}
