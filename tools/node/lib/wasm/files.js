// The system calls for files, on Node's. Numbers and layouts are those of Emscripten's C library.
const { Buffer } = require('buffer')
const fs = require('fs')
const { FILE } = require('./instance')
const { IS_WINDOWS, fromHost, toHost } = require('./paths')

/** @type {Record<string, number>} */
const ERRNO = { EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINVAL: 28, EIO: 29, EISDIR: 31,
  ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENFILE: 41, ENODEV: 43, ENOENT: 44, ENOMEM: 48, ENOSPC: 51, ENOTDIR: 54,
  ENOTEMPTY: 55, ENXIO: 60, EPERM: 63, EPIPE: 64, ERANGE: 68, EROFS: 69, ESPIPE: 70, ETXTBSY: 74, EXDEV: 75 }
const OPEN_FLAGS = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 0o100, O_EXCL: 0o200, O_TRUNC: 0o1000, O_APPEND: 0o2000,
  O_NONBLOCK: 0o4000, O_DIRECTORY: 0o200000, O_NOFOLLOW: 0o400000 }
const At = { WORKING_DIRECTORY: -100, NO_FOLLOW: 0x100, REMOVE_FOLDER: 0x200 }
const Stat = { DEVICE: 0, MODE: 4, LINKS: 8, USER: 12, GROUP: 16, SIZE: 24, TIMES: 40, INODE: 88, BYTES: 96 }
const Time = { NANOSECONDS: 8, BYTES: 16, PER_SECOND: BigInt(1e9) }
const Entry = { LENGTH: 16, TYPE: 18, NAME: 19, ALIGNMENT: 8, UNKNOWN: 0, FOLDER: 4, FILE: 8, LINK: 10 }
const PATH_MAX = 4096

const failure = (/** @type {string} */ code) => Object.assign(new Error(code), { code })

/**
 * Turns what each call throws into its number for the error.
 * @param {1 | -1} sign Linux's calls give it negated, and WASI's as it is
 * @param {import('./instance').Imports} calls
 * @returns {import('./instance').Imports}
 */
function returningErrno(sign, calls) {
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, (...args) => {
    try {
      return call(...args) ?? 0
    } catch (/** @type {any} */ error) {
      if (typeof error?.code !== 'string') throw error
      return sign * (ERRNO[error.code] ?? ERRNO.EIO)
    }
  }]))
}

/** @param {number} flags */
const hostFlags = flags => Object.entries(OPEN_FLAGS)
  .reduce((sum, [name, bit]) => flags & bit ? sum | /** @type {any} */ (fs.constants)[name] : sum, 0)

/** @typedef {Omit<fs.Dirent, 'name'> & { name: Buffer }} FolderEntry */

/** @type {(path: string | Buffer) => FolderEntry[]} */
const entriesOf = path => /** @type {any} */ (fs.readdirSync)(path, { withFileTypes: true, encoding: 'buffer' })

/** @param {FolderEntry} entry */
function typeOf(entry) {
  if (entry.isFile()) return Entry.FILE
  if (entry.isDirectory()) return Entry.FOLDER
  return entry.isSymbolicLink() ? Entry.LINK : Entry.UNKNOWN
}

/** @param {import('./instance').Instance} wasm */
function fileCalls(wasm) {
  /** @type {Map<number, { path: string | Buffer, entries?: FolderEntry[] }>} */
  const folders = new Map()
  /** @type {Map<string, bigint>} */
  const madeUpInodes = new Map()

  const pathAt = (/** @type {number} */ pointer) => toHost(Buffer.from(wasm.bytesAt(pointer)))

  /** @type {(folder: number, pointer: number) => string | Buffer} */
  function pathIn(folder, pointer) {
    const name = wasm.bytesAt(pointer)
    const base = folder === At.WORKING_DIRECTORY || wasm.text(pointer).startsWith('/') ? undefined : folders.get(folder)
    return base ? toHost(Buffer.concat([Buffer.from(base.path), Buffer.from('/'), name])) : pathAt(pointer)
  }

  /**
   * On Windows, pipes, consoles and the files of some drives have no inode, and would all seem to be one file.
   * @param {string | Buffer | number} file
   */
  function madeUpInode(file) {
    const name = typeof file === 'number' ? String(file) : fs.realpathSync.native(file)
    if (!madeUpInodes.has(name)) madeUpInodes.set(name, BigInt(madeUpInodes.size + 1))
    return /** @type {bigint} */ (madeUpInodes.get(name))
  }

  /** @type {(out: number, status: fs.BigIntStats, file: string | Buffer | number) => void} */
  function putStat(out, status, file) {
    wasm.bytes.fill(0, out, out + Stat.BYTES)
    wasm.write32(out + Stat.DEVICE, Number(BigInt.asUintN(32, status.dev)))
    wasm.write32(out + Stat.MODE, Number(status.mode))
    wasm.write32(out + Stat.LINKS, Number(status.nlink))
    wasm.write32(out + Stat.USER, Number(status.uid))
    wasm.write32(out + Stat.GROUP, Number(status.gid))
    wasm.view.setBigInt64(out + Stat.SIZE, status.size, true)
    for (const [index, time] of [status.atimeNs, status.mtimeNs, status.ctimeNs].entries()) {
      const at = out + Stat.TIMES + index * Time.BYTES
      wasm.view.setBigInt64(at, time / Time.PER_SECOND, true)
      wasm.write32(at + Time.NANOSECONDS, Number(time % Time.PER_SECOND))
    }
    wasm.view.setBigUint64(out + Stat.INODE, status.ino || madeUpInode(file), true)
  }

  /** @type {(path: string | Buffer, out: number, noFollow: unknown) => void} */
  const stat = (path, out, noFollow) =>
    putStat(out, (noFollow ? fs.lstatSync : fs.statSync)(path, { bigint: true }), path)

  /**
   * Gives the length with the NUL.
   * @type {(path: string | Buffer, out: number, room: number) => number}
   */
  function putRealPath(path, out, room) {
    const real = fromHost(fs.realpathSync.native(path, 'buffer'))
    if (real.length >= room) throw failure('ENAMETOOLONG')
    wasm.bytes[out + real.copy(wasm.bytes, out)] = 0
    return real.length + 1
  }

  const env = returningErrno(-1, {
    __syscall_openat(folder, name, flags, rest) {
      const path = pathIn(folder, name)
      const isFolder = flags & OPEN_FLAGS.O_DIRECTORY
      if (IS_WINDOWS && isFolder && !fs.statSync(path).isDirectory()) throw failure('ENOTDIR')
      const descriptor = fs.openSync(path, hostFlags(flags), flags & OPEN_FLAGS.O_CREAT ? wasm.read32(rest) : 0)
      if (isFolder) folders.set(descriptor, { path })
      return descriptor
    },
    __syscall_getdents64(descriptor, out, room) {
      const folder = folders.get(descriptor)
      if (!folder) throw failure('ENOTDIR')
      const entries = folder.entries ?? (folder.entries = entriesOf(folder.path))
      let used = 0
      while (entries.length) {
        const entry = entries[entries.length - 1]
        const length = Math.ceil((Entry.NAME + entry.name.length + 1) / Entry.ALIGNMENT) * Entry.ALIGNMENT
        if (used + length > room) break
        const at = out + used
        wasm.bytes.fill(0, at, at + length)
        wasm.view.setUint16(at + Entry.LENGTH, length, true)
        wasm.bytes[at + Entry.TYPE] = typeOf(entry)
        entry.name.copy(wasm.bytes, at + Entry.NAME)
        entries.pop()
        used += length
      }
      return used
    },
    __syscall_stat64: (name, out) => stat(pathAt(name), out, false),
    __syscall_lstat64: (name, out) => stat(pathAt(name), out, true),
    __syscall_newfstatat: (folder, name, out, flags) => stat(pathIn(folder, name), out, flags & At.NO_FOLLOW),
    __syscall_fstat64: (descriptor, out) =>
      putStat(out, fs.fstatSync(descriptor, { bigint: true }), folders.get(descriptor)?.path ?? descriptor),
    __syscall_faccessat: (folder, name, mode) => fs.accessSync(pathIn(folder, name), mode),
    __syscall_mkdirat(folder, name, mode) {
      const path = pathIn(folder, name)
      // Windows has other errors for the root of a drive.
      if (IS_WINDOWS && fs.existsSync(path)) throw failure('EEXIST')
      fs.mkdirSync(path, mode)
    },
    __syscall_renameat: (fromFolder, from, toFolder, to) =>
      fs.renameSync(pathIn(fromFolder, from), pathIn(toFolder, to)),
    __syscall_unlinkat: (folder, name, flags) =>
      (flags & At.REMOVE_FOLDER ? fs.rmdirSync : fs.unlinkSync)(pathIn(folder, name)),
    __syscall_rmdir: name => fs.rmdirSync(pathAt(name)),
    __syscall_chmod: (name, mode) => fs.chmodSync(pathAt(name), mode),
    __syscall_fchmod: (descriptor, mode) => fs.fchmodSync(descriptor, mode),
    __syscall_fchown32: (descriptor, user, group) =>
      fs.fchownSync(descriptor, user === -1 ? user : user >>> 0, group >>> 0),
    __syscall_getcwd: (out, room) => putRealPath('.', out, room),
    // tools/wasm/system.c has the other side of this one.
    duovue_realpath: (name, out) => putRealPath(wasm.text(name) === '/proc/self/exe' ? FILE : pathAt(name), out, PATH_MAX),
  })

  const wasi = returningErrno(1, {
    fd_close(descriptor) {
      folders.delete(descriptor)
      fs.closeSync(descriptor)
    },
    fd_sync: descriptor => fs.fsyncSync(descriptor),
    fd_seek: () => ERRNO.ESPIPE,
  })

  return { env, wasi }
}

module.exports = { fileCalls, returningErrno }
