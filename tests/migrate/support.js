// Mounts and diffs the cases of the rules.
const fs = require('node:fs')
const path = require('node:path')
// First, because Vue 2's compiler loads the runtime, which looks for a browser once.
const { Vue2 } = require('../support/browser')
const { parse } = require('@vue/compiler-sfc')
const { parseComponent } = require('vue-template-compiler')
const { componentFile, findingsIn } = require('../../tools/dev/migrate/findings')
const { DUOVUE, ROOT } = require('../support/command')
const { observe } = require('../support/mount')

const RULES_PAGE = path.join(ROOT, 'docs/rules.md')

/** The two templates of each rule, by its name. */
function readExamples() {
  const sections = /^### (.+)\n(?:(?!^### )[^])*?^<!-- Before, for Vue 2 -->\n([^]*?)\n<!-- After, for Vue 3 -->\n([^]*?)\n```$/gm
  return new Map([...fs.readFileSync(RULES_PAGE, 'utf8').matchAll(sections)]
    .map(([, rule, before, after]) => [rule, { before, after }]))
}

const isFile = source => source.startsWith('<template')

/** What a user could observe of a template or a .vue file. Errors only count, since their wording differs. */
async function behaviour(vue, source, { spec: given = {}, props, parent, strict, alias }) {
  const spec = typeof given === 'function' ? given(vue, source) : given
  const parsed = isFile(source) && vue === 3 ? parse(source) : { errors: [] }
  const template = !isFile(source) ? source : (parsed.descriptor ?? parseComponent(source)).template.content
  Vue2.config.keyCodes = alias ?? {}
  const defaults = Object.entries(props ?? {}).map(([name, value]) => [name, { default: value }])
  const own = { template, props: Object.fromEntries(defaults) }
  const methods = Array.isArray(spec.methods) ? {} : spec.methods
  const subject = { ...own, inheritAttrs: spec.inheritAttrs, methods, data: () => ({ ...spec.data }) }
  const root = parent ? { template: parent, components: { ...spec.components, subject } } : own
  const production = vue === 2 && !strict
  const { html, data, calls, errors, compileErrors } = await observe(vue, { ...spec, ...root, production })
  if (compileErrors.length || parsed.errors.length) return 'does not compile'
  return { html, data, calls, throws: errors.length > 0 }
}

/**
 * The findings on many templates, from one run.
 * @param {{ source: string, old?: string, props?: object, known?: object }[]} subjects `known` are the children
 *   whose files the command may read. Either all have `old`, the Vue 2 side, or none.
 */
function findingsOn(subjects) {
  const files = {}
  const twoTrees = subjects[0].old !== undefined
  subjects.forEach(({ source, old, props = {}, known = {} }, i) => {
    const names = Object.keys(known)
    const script = `<script>\n${names.map(name => `import ${name} from './${name}.vue'\n`).join('')}`
      + `export default { props: ${JSON.stringify(Object.keys(props))}, components: { ${names} } }\n</script>`
    for (const [tree, text] of [['new', source], ...twoTrees ? [['old', old]] : []]) {
      files[`${tree}/${i}/Subject.vue`] = isFile(text) ? text : `<template>${text}</template>\n${script}`
      for (const name of names) files[`${tree}/${i}/${name}.vue`] = componentFile('', known[name])
    }
  })
  const found = findingsIn(DUOVUE, files, [...twoTrees ? ['--before', 'old'] : [], 'new'])
  return subjects.map((_, i) => found.get(`new/${i}/Subject.vue`))
}

const isGrave = ({ severity }) => severity === 'change' || severity === 'error'

module.exports = { RULES_PAGE, behaviour, findingsOn, isGrave, readExamples }
