// Preloaded into the conformance suite. Its mocks would listen on every interface, and it would fetch URLs that a client names.
const net = require('node:net')

// Below `listen`, since giving that a host makes it asynchronous, and the suite reads the port at once.
const bind = net.Server.prototype._listen2
net.Server.prototype._listen2 = function (_address, port, _family, ...rest) {
  return bind.call(this, '127.0.0.1', port, 4, ...rest)
}

const { fetch } = globalThis
globalThis.fetch = async (input, init) => {
  const { hostname } = new URL(input.url ?? input)
  if (hostname !== 'localhost' && hostname !== '127.0.0.1') throw new Error(`${hostname} is not on loopback`)
  return fetch(input, init)
}
