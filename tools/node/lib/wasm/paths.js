// The C code knows only POSIX paths. On Windows it is shown C:\a\b as /C:/a/b, as in a file URL.
const { Buffer } = require('buffer')
const { win32 } = require('path')

const IS_WINDOWS = process.platform === 'win32'

// The flags whose values are no paths, and may hold backslashes.
const TEXT_FLAG = /^--(?:preprocess|(?:vue[23]-)?delimiters|ssr-css-vars)(=|$)/

/** @param {string} path */
const fromWindows = path => path.replace(/\\/g, '/').replace(/^[a-z]:\//i, '/$&')

/** @param {string} path */
const toWindows = path => path.replace(/^\/([a-z]:)(?:\/|$)/i, '$1/')

/**
 * A path on the working directory's drive becomes relative, so that messages show one that Windows can open.
 * @param {string} path
 * @param {string} cwd
 */
const fromWindowsUser = (path, cwd) => fromWindows(/^[a-z]:[\\/]/i.test(path) ? win32.relative(cwd, path) || '.' : path)

/**
 * @param {string[]} args
 * @param {string} cwd
 */
function fromWindowsArguments(args, cwd) {
  return args.map((arg, index) => {
    if (TEXT_FLAG.test(arg) || args[index - 1]?.match(TEXT_FLAG)?.[1] === '') return arg
    const flag = arg.match(/^--[\w-]+=/)?.[0] ?? ''
    return flag + fromWindowsUser(arg.slice(flag.length), cwd)
  })
}

/**
 * Elsewhere a name is bytes, and need not be UTF-8.
 * @type {(path: Buffer) => string | Buffer}
 */
const toHost = path => IS_WINDOWS ? toWindows(path.toString()) : path

/** @type {(path: Buffer) => Buffer} */
const fromHost = path => IS_WINDOWS ? Buffer.from(fromWindows(path.toString())) : path

/** @param {string} path */
const userPath = path => IS_WINDOWS ? fromWindowsUser(path, process.cwd()) : path

module.exports = { IS_WINDOWS, fromHost, fromWindows, fromWindowsArguments, toHost, toWindows, userPath }
