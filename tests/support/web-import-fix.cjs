// In the single-file build of dsh 0.2.1-rc.2, the web page does not load: one import misses a package that is nested
// elsewhere in the same file. This points the import there.
const PICKER = '@deepseek-ai/dsh-host-directory-picker'

require('node:module').registerHooks({
  resolve(specifier, context, next) {
    const [inside] = /^.*?\/@deepseek-ai\/dsh\/node_modules\/(?=.*workspace-controller)/.exec(context.parentURL) ?? []
    if (specifier !== PICKER || !inside) return next(specifier, context)
    return {
      url: `${inside}${PICKER}-browse/node_modules/${PICKER}/lib/index.js`,
      format: 'module',
      shortCircuit: true,
    }
  },
})
