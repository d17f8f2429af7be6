// What many cases mount their templates with.

const click = on => ({ fire: 'click', on })
const type = value => ({ fire: 'input', on: 'input', value })
const press = (key, keyCode) => ({ fire: 'keyup', on: 'input', key, keyCode })
const set = data => ({ set: data })

/** A child that emits an event when it is clicked. */
const emitting = (event, values = '1') => ({ template: `<u @click="$emit('${event}', ${values})"></u>` })

const PAGE_LAYOUT = { template: '<section><header><slot name="title"/></header><slot/></section>' }
const ROW_GIVER = { template: `<ul><slot :row="{ name: 'Ann' }" name="default"/></ul>` }
const COUNTER = { data: () => ({ n: 0 }), template: '<b @click="n++">{{ n }}</b>' }

/** For what a snapshot evens out. */
const markup = page => page.container.innerHTML

module.exports = { COUNTER, PAGE_LAYOUT, ROW_GIVER, click, emitting, markup, press, set, type }
