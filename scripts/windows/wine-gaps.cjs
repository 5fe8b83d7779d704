// Preloaded into every Node process under Wine 10, to close its gaps. It changes nothing in the plugin.
const { ChildProcess } = require('node:child_process')
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')

process.env.TEST_UNDER_WINE = '1'

// For an unknown command, `cmd /c` ends with 1 on Windows, and with 9009 under Wine.
const { spawn } = ChildProcess.prototype
ChildProcess.prototype.spawn = function (options) {
  const { onexit } = this._handle
  this._handle.onexit = (code, signal) => onexit(code === 9009 ? 1 : code, signal)
  return spawn.call(this, options)
}

// Wine has no junctions, which dsh makes at boot. Below the project, Node finds dsh's packages without them.
process.env.TEMP = String.raw`C:\project\temp`
const { symlinkSync } = fs
fs.symlinkSync = (...args) => {
  try {
    symlinkSync(...args)
  } catch (error) {
    if (error.code !== 'ENOTSUP') throw error
  }
}
syncBuiltinESMExports()
