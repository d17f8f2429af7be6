// Seeded choices, the same on every platform.

class Random {
  /** @param {number} seed */
  constructor(seed) {
    // Multiplying keeps the streams of neighbouring seeds apart.
    this.state = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d)
  }

  /** A number from 0 up to 1: a counter, scrambled by MurmurHash3's finalizer. */
  fraction() {
    let bits = this.state = (this.state + 0x9e3779b9) | 0
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
  }

  /** @param {number} probability */
  chance(probability) {
    return this.fraction() < probability
  }

  /**
   * @param {number} least
   * @param {number} most
   */
  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1))
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  pick(items) {
    return items[this.between(0, items.length - 1)]
  }

  /**
   * @template T
   * @param {number} least
   * @param {number} most
   * @param {() => T} make
   */
  some(least, most, make) {
    return Array.from({ length: this.between(least, most) }, make)
  }
}

module.exports = { Random }
