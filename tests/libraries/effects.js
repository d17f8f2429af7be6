// Finds what one prop, listener or slot does to a library's component, by mounting it with and without.
const { document, mounted, page, sceneOf, showing, window } = require('../../tools/dev/libraries/stage')

const camel = name => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase())
const GENERATED_IDS = /^(id|for|name|aria-(activedescendant|controls|describedby|labelledby|owns))$/

const isShown = element => !element || (element.style.display !== 'none' && isShown(element.parentElement))

/** The page as a list of small facts. Those that start with `shows` are what a user reads. */
function facts() {
  const texts = element => [...element.childNodes].filter(node => node.nodeType === 3).map(node => node.data.replace('\u200B', '').trim())
  return [document.body, ...document.body.querySelectorAll('*')].flatMap(element => [
    ...[...element.classList].map(name => `.${name.replace(/_\d+/g, '')}`).filter(name => !/-(enter|leave)/.test(name)),
    ...(element.getAttribute('style') ?? '').split(';').filter(each => !/z-index/.test(each)).map(each => `style ${each.trim()}`),
    ...[...element.attributes].filter(({ name, value }) => !/^(class|style)$/.test(name) && (!GENERATED_IDS.test(name) || value === 'probe'))
      .map(({ name, value }) => `${element.localName}[${name}=${value}]`),
    ...element.checked ? ['checked'] : [],
    ...isShown(element) ? [...texts(element), element.matches('input:not([type=radio], [type=checkbox], [type=hidden]), textarea, select') && element.value]
      .filter(Boolean).map(text => `shows ${text}${element.matches('td') ? ` in row ${element.parentElement.rowIndex}` : ''}`) : [],
  ])
}

function difference(before, after) {
  const lacking = (list, others) => {
    const rest = [...others]
    return list.filter(fact => !rest.includes(fact) || !rest.splice(rest.indexOf(fact), 1))
  }
  return [...lacking(after, before).map(fact => `+${fact}`), ...lacking(before, after).map(fact => `-${fact}`)].sort()
}

function described(value) {
  if (value instanceof window.Event) return 'an event'
  if (value instanceof window.File) return `the file ${value.name}`
  if (value?._isVue || value?.uid) return value._isVue ? 'a component' : 'a context'
  return JSON.stringify(value)
}

/** Mounts one tag of a library in its scene. */
class Trial {
  /** `key` is the member whose part of the scene applies, and `without` are props that the scene must not pass. */
  constructor(setup, generation, tag, key, without = []) {
    const scene = sceneOf(setup, tag)
    const given = Object.entries({ ...scene.props, ...scene.given[key] })
    const props = Object.fromEntries(given.filter(([name]) => !without.map(camel).includes(name)))
    Object.assign(this, { setup, generation, tag, scene, props, use: scene.uses[key], measure: scene.measures[key] })
    this.isEmitting = scene.emitting?.includes(key)
  }

  mount(parts, look) {
    const { setup, generation, tag, scene } = this
    const use = { tag, scene, ...parts, props: { ...this.props, ...parts.props } }
    return mounted(setup, generation, showing(setup, generation, use), look)
  }

  facts(parts) {
    if (this.isEmitting) return this.emitted(parts.props).then(calls => calls.map(call => call.slice(1)))
    return this.mount(parts, async complaints => {
      await this.use?.(page)
      return [...this.measure ? [`shows ${this.measure()}`] : facts(), ...complaints.filter(text => /^(Invalid prop|throws|Failed to resolve)/.test(text)).map(text => `complains ${text.slice(0, 90)}`)]
    })
  }

  async effect(parts) {
    this.bare ??= await this.facts({})
    return difference(this.bare, await this.facts(parts))
  }

  ofProp(name, value) {
    return this.effect({ props: { [name]: value } })
  }

  ofSlot(name) {
    return this.effect({ slots: `<template #${name}>probe</template>` })
  }

  /** The values that it gives to v-model while it is used. */
  emitted(props) {
    return this.ofListener(this.generation === 2 ? 'input' : 'update:model-value', props)
  }

  /** The first argument of each call that the listener gets while the component is used. */
  async ofListener(name, props) {
    const calls = []
    const listeners = { [this.generation === 3 ? camel(name) : name]: value => calls.push(`+shows ${described(value)}`) }
    await this.mount({ listeners, props }, async () => {
      calls.length = 0
      await (this.use ?? this.scene.use)(page)
    })
    return [...new Set(calls)]
  }
}

module.exports = { Trial }
