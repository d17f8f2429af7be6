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

/** As in the JSON report of the command. */
export interface ProjectFinding extends Omit<Finding, 'side' | 'start' | 'end'> {
  line: number
  column: number
  endLine: number
  endColumn: number
  /** The file that the place counts in, if it is another: a template's `src`, or the old tree's file. */
  file?: string
  /** The file whose facts settled the finding, such as the child component. */
  decidedBy?: string
}

export interface ProjectFile {
  path: string
  /** With `before`: the file is in one tree only. */
  only?: 'before' | 'after'
  /** From `fixProject`: how many of its findings were mended. */
  fixed?: number
  findings: ProjectFinding[]
}

export interface ProjectOptions extends Omit<CompareOptions, 'bare'> {
  /** The old version of the one path, to compare with it. */
  before?: string
  /** Globs of files and folders that are not to be judged. */
  exclude?: string[]
}

/** Judges the templates, scripts, styles and manifests under these paths. It throws if one cannot be read. */
export function diffProject(paths: string | string[], options?: ProjectOptions): { files: ProjectFile[] }

export interface ProjectFixOptions extends ProjectOptions, Pick<FixOptions, 'both' | 'filtersVia'> {
  /** Give the new texts, and write nothing. */
  dryRun?: boolean
}

/** Rewrites the files under these paths, all of them or none. `files` has the findings that are left. */
export function fixProject(
  paths: string | string[],
  options?: ProjectFixOptions,
): { files: ProjectFile[], rewritten: { path: string, text: string }[] }
