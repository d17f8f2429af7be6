import type { CompilerOptions as Vue2Options } from './vue2'
import type { CompilerOptions as Vue3Options, Position } from './vue3'

export type Severity = 'error' | 'change' | 'depends' | 'cosmetic'

export interface Finding {
  rule: string
  severity: Severity
  /** Whose source the positions count in. */
  side: 'vue2' | 'vue3'
  start: Position
  end: Position
  /** What happens under each version, and how to mend it. */
  vue2: string
  vue3: string
  help: string
  component?: string
  /** From `fix`: why it is left. */
  notFixed?: string
}

export interface CompareOptions {
  /** The source is a template alone, not a .vue file. */
  bare?: boolean
  vue2?: Pick<Vue2Options, 'whitespace' | 'preserveWhitespace' | 'comments' | 'delimiters'>
  vue3?: Pick<Vue3Options, 'whitespace' | 'comments' | 'delimiters' | 'isCustomElement'>
  /** Globs, such as `el-*`, of components whose interface is not to be judged. */
  ignoreComponents?: string[]
  disableRules?: string[]
}

export interface DiffOptions extends CompareOptions {
  /** The migrated source, to compare as Vue 3 in place of the original. */
  after?: string
}

/** What would behave differently under Vue 3. */
export function diff(source: string, options?: DiffOptions): { findings: Finding[] }

export interface FixOptions extends CompareOptions {
  /** Only the rewrites that also work under Vue 2.7. */
  both?: boolean
  /** With `$filters`, `a | b` becomes `$filters.b(a)`; with `this`, `b(a)`. Without it, filters are left. */
  filtersVia?: string
}

export interface FixResult {
  /** The source, rewritten for Vue 3. */
  text: string
  /** What was mended, with its places in the source. */
  fixed: Finding[]
  /** What is left, with its places in `text`. */
  findings: Finding[]
}

/** Makes the rewrites that the comparison can verify. */
export function fix(source: string, options?: FixOptions): FixResult
