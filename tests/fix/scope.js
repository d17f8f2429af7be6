// What the templates of these tests refer to, and what is done to them once they are mounted.

const outlet = name => `<u title="${name}"><slot name="${name}" :n="7">no ${name}</slot></u>`
const KEYS = { Enter: 13, Escape: 27, Delete: 46, Backspace: 8, a: 65 }

const SCOPE = {
  data: {
    yes: true,
    no: false,
    word: 'hi',
    name: 'top',
    size: 0,
    names: ['top', 'side'],
    rows: [{ id: 1, shown: true }, { id: 2, shown: false }, { id: 3, shown: true }],
    gaps: [{ id: 1, user: { id: 5 } }, null, { id: 2 }, null],
    seen: { a: 1 },
    link: { id: 'theirs', title: 'more' },
  },
  methods: ['note'],
  filters: ['loud', 'pad', 'two-words', 'default'],
  components: {
    Panel: { template: `<section>${['default', 'top', 'side', 'cell-1', 'cell-3'].map(outlet).join('')}</section>` },
    Picky: { template: '<section><h1 v-if="$slots.top"><slot name="top"/></h1></section>' },
    Stepper: {
      props: ['stepCount'],
      template: '<button @click="$emit(\'update:stepCount\', 5); $emit(\'step\', 1, 2)">{{ stepCount }}</button>',
    },
    Asking: { vue2: { template: '<s>{{ !!$listeners.pick }}</s>' }, vue3: { template: '<s>{{ !!$attrs.onPick }}</s>' } },
    Entry: { template: '<input>' },
    Badge: { template: '<em>badge</em>' },
  },
  steps: [
    { fire: 'click', on: 'button, [type=radio]' },
    { fire: 'contextmenu', on: 'button' },
    ...Object.entries(KEYS).map(([key, keyCode]) => ({ fire: 'keyup', on: 'input', key, keyCode })),
    // The Enter that confirms IME input, S on a Cyrillic layout, and a character whose code is Insert's.
    { fire: 'keydown', on: 'input', key: 'Enter', keyCode: 229 },
    { fire: 'keydown', on: 'input', key: 'Enter', keyCode: 13 },
    { fire: 'keydown', on: 'input', key: 'ы', keyCode: 83, ctrlKey: true },
    { fire: 'keypress', on: 'input', key: '-', keyCode: 45 },
    { set: { yes: false, no: true, name: 'side', rows: [{ id: 3, shown: false }, { id: 2, shown: true }] } },
    { frames: 2 },
  ],
}

module.exports = { SCOPE }
