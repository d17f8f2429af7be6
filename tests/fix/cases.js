// Each template stands in a <div>. `both` marks the rewrites that `--fix=both` makes too, and `unmountable` those
// whose old form Vue 2's development build complains of.
const both = true
const unmountable = true

const SLOTS = [
  ['<panel><b slot="top">a</b>c</panel>', '<panel><template #top><b>a</b></template>c</panel>', { both }],
  ['<panel><template slot="top">a</template></panel>', '<panel><template #top>a</template></panel>', { both }],
  ['<panel><b slot="default">a</b><i>b</i></panel>', '<panel><b>a</b><i>b</i></panel>', { both }],
  ['<panel><b :slot="seen.nothing">a</b></panel>', '<panel><template #[seen.nothing??`default`]><b>a</b></template></panel>'],
  [
    '<panel><b v-for="each in Object.keys(seen)" :slot="each">a</b></panel>',
    '<panel><template v-for="each in Object.keys(seen)" #[each]><b>a</b></template></panel>', { both },
  ],
  [
    '<panel><b slot="top">a</b> <i slot="top">b</i></panel>',
    '<panel><template #top><b>a</b><i>b</i></template></panel>', { both },
  ],
  [
    '<panel><b slot="top">a</b><s>c</s><template slot="top">b</template></panel>',
    '<panel><template #top><b>a</b>b</template><s>c</s></panel>', { both },
  ],
  [
    '<panel><template slot="top">a</template><template slot="top">b</template></panel>',
    '<panel><template #top>ab</template></panel>', { both },
  ],
  [
    '<panel><b v-if="no" slot="top">a</b><i v-if="no" slot="top">b</i></panel>',
    '<panel><template #top><b v-if="no">a</b><i v-if="no">b</i></template></panel>',
  ],
  ['<picky><b v-if="no" slot="top">a</b></picky>', '<picky><template v-if="no" #top><b>a</b></template></picky>', { both }],
  [
    '<panel><b v-if="no" slot="top">a</b><i v-else slot="side">b</i></panel>',
    '<panel><template v-if="no" #top><b>a</b></template><template v-else #side><i>b</i></template></panel>', { both },
  ],
  [
    '<picky><template v-if="no"><b slot="top">a</b><i slot="top">b</i></template></picky>',
    '<picky><template v-if="no" #top><b>a</b><i>b</i></template></picky>', { both },
  ],
  [
    '<panel><template v-if="no"><b slot="top">a</b><template slot="side">b</template></template></panel>',
    '<panel><template v-if="no" #top><b>a</b></template><template v-if="no" #side>b</template></panel>', { both },
  ],
  [
    '<panel><b v-for="row in rows" slot="top" :key="row.id">{{ row.id }}</b></panel>',
    '<panel><template #top><b v-for="row in rows" :key="row.id">{{ row.id }}</b></template></panel>', { both },
  ],
  [
    '<panel><b v-for="row in rows" :slot="\'cell-\' + row.id" :key="row.id">a</b></panel>',
    '<panel><template v-for="row in rows" #[`cell-${row.id}`]><b :key="row.id">a</b></template></panel>', { both },
  ],
  [
    '<panel><template v-for="each in names" :slot="each" slot-scope="{ n }">{{ each }}{{ n }}</template></panel>',
    '<panel><template v-for="each in names" #[each]="{ n }">{{ each }}{{ n }}</template></panel>', { both },
  ],
  [
    '<panel><b slot-scope=\'got\' slot="top">{{ got.n }}</b></panel>',
    '<panel><template #top=\'got\'><b>{{ got.n }}</b></template></panel>', { both },
  ],
  ['<panel><template scope="got">{{ got.n }}</template></panel>', '<panel><template #default="got">{{ got.n }}</template></panel>', { both }],
  [
    '<panel><template v-if="n > 7 || no" slot-scope="{ n }">a</template></panel>',
    '<panel><template #default="{ n }"><template v-if="n > 7 || no">a</template></template></panel>', { both },
  ],
  [
    '<panel><b slot-scope="{ n }" v-if="no">{{ n }}</b><i v-else>{{ n }}</i></panel>',
    '<panel><template #default="{ n }"><b v-if="no">{{ n }}</b><i v-else>{{ n }}</i></template></panel>', { both },
  ],
  [
    '<picky><slot name="side" slot="top"/></picky>',
    '<picky><template v-if="$slots.side" #top><slot name="side"/></template></picky>',
    { both: '<picky><template #top><slot name="side"/></template></picky>' },
  ],
  ['<slot class="wide" :n="1">a</slot>', '<slot :n="1">a</slot>', { both }],
]

const STRUCTURE = [
  [
    '<b v-for="row in gaps" v-if="row" :key="row.id">a</b>',
    '<template v-for="row in gaps" :key="row?.id"><b v-if="row">a</b></template>',
  ],
  [
    '<b v-for="row in gaps" v-if="row && row.user" :key="row.user.id">a</b>',
    '<template v-for="row in gaps" :key="row?.user?.id"><b v-if="row && row.user">a</b></template>',
  ],
  [
    '<b v-for="row in gaps" v-if="Boolean(row)" :key="\'a\' + row.id">a</b>',
    '<template v-for="row in gaps" :key="Boolean(row) ? \'a\' + row.id : undefined"><b v-if="Boolean(row)">a</b></template>',
  ],
  [
    '<template v-for="(row, i) in rows"><hr :key="i"><input :key="\'a\' + row.id"></template>',
    '<template v-for="(row, i) in rows" :key="\'a\' + row.id"><hr><input></template>',
  ],
  [
    '<b v-for="row in rows" v-if="row.shown" :key="row.id">{{ row.id }}</b>',
    '<template v-for="row in rows" :key="row.shown ? row.id : undefined"><b v-if="row.shown">{{ row.id }}</b></template>',
  ],
  [
    '<b v-if="row.shown" v-for="row in rows">a</b><i v-else>{{ row.id }}</i>',
    '<template v-for="row in rows"><b v-if="row.shown">a</b><i v-else>{{ row.id }}</i></template>', { both },
  ],
  [
    '<template v-for="row in rows"><dt :key="\'t\' + row.id">a</dt><dd :key="row.id + \'d\'">b</dd></template>',
    '<template v-for="row in rows" :key="\'t\' + row.id"><dt>a</dt><dd>b</dd></template>',
  ],
  [
    '<template v-for="row in rows"><b v-if="row.shown" :key="row.id">a</b><i v-else :key="row.id">b</i></template>',
    '<template v-for="row in rows" :key="row.id"><b v-if="row.shown">a</b><i v-else>b</i></template>',
  ],
  ['<b v-if="yes" key="same">a</b><b v-else key="same">b</b>', '<b v-if="yes" key="same">a</b><b v-else>b</b>', { both }],
  ['x<template> <b>a</b> </template>y', 'x<b>a</b>y', { both }],
  ['<span is="badge"></span>', '<span is="vue:badge"></span>', { both: '<component is="badge"></component>' }],
  ['<input :is="\'bad\' + \'ge\'">', '<component :is="\'bad\' + \'ge\'"></component>', { both }],
  ['<b v-for="_ctx in names" title="_ctx">ctx {{ { _ctx }._ctx + \'_ctx\' }}{{ word }}</b>',
    '<b v-for="ctx in names" title="_ctx">ctx {{ { _ctx: ctx }._ctx + \'_ctx\' }}{{ word }}</b>', { both }],
  ['<panel><template slot="top"><b>a</b>\n<!-- c -->\n</template><i slot="top">b</i></panel>',
    '<panel><template #top><b>a</b><!-- c --><i>b</i></template></panel>', { both }],
  ['<b v-for="_ctx in names">{{ _ctx }}{{ word }}</b>', '<b v-for="ctx in names">{{ ctx }}{{ word }}</b>', { both }],
  ['<dl><dd>a<dd>b</dd></dl>', '<dl><dd>a</dd><dd>b</dd></dl>', { both }],
  ['<p>a<h2>b</h2></p>', '<p>a</p><h2>b</h2><p></p>', { both }],
  ['<b><i><u>a</b>c', '<b><i><u>a</u></i></b>c', { both, unmountable }],
  ['a</i>b', 'ab', { both }],
  ['one {{ two', 'one &#123;&#123; two', { both }],
  ['<b v-text="word">loading</b>', '<b v-text="word"></b>', { both }],
]

const EVENTS = [
  ['<entry @keyup.native="note(1)"/>', '<entry @keyup="note(1)"/>'],
  [
    '<input @keyup.13.27.prevent="note(1)">',
    '<input @keyup="[13, 27].includes($event.keyCode) && ($event.preventDefault(), note(1))">', { both },
  ],
  [
    '<input v-on:keyup.13="note(1)" @keyup.8="size++; note(2)">',
    '<input v-on:keyup.enter="$event.keyCode === 13 && note(1)" @keyup.backspace="$event.keyCode === 8 && (size++, note(2))">', { both },
  ],
  ['<input @keydown.13="note(1)">', '<input @keydown="$event.keyCode === 13 && note(1)">', { both }],
  ['<input @keydown.ctrl.83.stop>', '<input @keydown.ctrl="$event.keyCode === 83 && $event.stopPropagation()">', { both }],
  ['<input @keydown.83="size++">', '<input @keydown="$event.keyCode === 83 && (size++)">', { both }],
  ['<input @keypress.45="e => note(e.key)">', '<input @keypress="$event.keyCode === 45 && (e => note(e.key))($event)">', { both }],
  ['<entry @keyup.13.native="note(1)"/>', '<entry @keyup="$event.keyCode === 13 && note(1)"/>'],
  ['<asking @pick/><b @click>a</b>', '<asking @pick="() => {}"/><b>a</b>', { both }],
  ['<badge @hook:mounted="note"/>', '<badge @vue:mounted="note()"/>'],
  ['<input @keyup.46="note">', '<input @keyup="$event.keyCode === 46 && note($event)">', { both }],
  ['<badge v-if="yes" @hook:beforeDestroy="$log(1)"/>', '<badge v-if="yes" @vue:beforeUnmount="$log(1)"/>'],
  ['<button @click.right.stop="note(1)">a</button>', '<button @contextmenu.stop="note(1)">a</button>', { both }],
  ['<button @click="if (yes) note(1) ">a</button>', '<button @click="if (yes) note(1); ">a</button>', { both, unmountable }],
  ['<stepper @step="note($event, ...arguments)"/>', '<stepper @step="(...args) => note(args[0], ...args)"/>', { both }],
  ['<stepper @step="note(0); size = arguments[1]"/>', '<stepper @step="(...args) => { note(0); size = args[1] }"/>', { both }],
  ['<stepper v-bind:step-count.sync="seen.a"/>', '<stepper v-model:step-count="seen.a"/>'],
]

const ATTRIBUTES = [
  ['<a class="x" id="ours" v-bind="link">a</a>', '<a class="x" v-bind="link" id="ours">a</a>', { both }],
  [
    '<a id="ours" style="top: 0" v-bind="{ id: word, style: { top: \'1px\' } }">a</a>',
    '<a style="top: 0" v-bind="{ id: word, style: { top: \'1px\' } }" id="ours">a</a>', { both },
  ],
  ['<a v-bind="[link, seen]">a</a>', '<a v-bind="{ ...link, ...seen }">a</a>', { both }],
  ['<b :style="{ top: \'1px\' }" style="top: 0">a</b>', '<b style="top: 0" :style="{ top: \'1px\' }">a</b>', { both }],
  ['<b v-bind="link" style="top: 0">a</b>', '<b style="top: 0" v-bind="link">a</b>', { both }],
  ['<b title="&lt;&hellip;&#33;">a</b>', '<b title="&lt;&amp;hellip;&amp;#33;">a</b>', { both }],
  ['<b lang="a" lang="b">a</b>', '<b lang="b">a</b>', { both, unmountable }],
  ['<a :disabled="!yes">a</a>', '<a :disabled="!yes ? \'disabled\' : null">a</a>', { both }],
  ['<a :data-open="size > 0 || no === true">a</a>', '<a :data-open="size > 0 || no === true || null">a</a>', { both }],
  ['<a :title=\'!no && "on"\'>a</a>', '<a :title=\'!no ? "on" : null\'>a</a>', { both }],
  ['<a :tabindex="yes ? false : 0">a</a>', '<a :tabindex="yes ? null : 0">a</a>', { both }],
  ['<b draggable="">a</b>', '<b draggable="true">a</b>', { both }],
  ['<b :inner-html.prop="word"></b>', '<b :innerHTML.prop="word"></b>', { both }],
  ['<input type="radio" value="2.5" v-model.number="size">', '<input type="radio" :value="2.5" v-model.number="size">', { both }],
]

const EXPRESSIONS = [
  ['{{ word | loud | pad(2, \'|\') }}', '{{ $filters.pad($filters.loud(word), 2, \'|\') }}', { both }],
  ['<b :title=word|two-words>a</b>', '<b :title="$filters[\'two-words\'](word)">a</b>', { both }],
  ['{{ yes ? 1 : 2 | default() }}', '{{ $filters.default(yes ? 1 : 2) }}', { both }],
  ['<button @click="$set(seen, word, size)">{{ seen }}</button>', '<button @click="seen[word] = size">{{ seen }}</button>'],
  ['<button @click="yes && $set(seen, \'b\', 2)">{{ seen }}</button>', '<button @click="yes && (seen.b = 2)">{{ seen }}</button>'],
  ['<button @click="$delete(seen, \'a\')">{{ seen }}</button>', '<button @click="delete seen.a">{{ seen }}</button>'],
  ['<b v-if="!$scopedSlots.top">{{ typeof _uid }}</b>', '<b v-if="!$slots.top">{{ typeof $.uid }}</b>'],
]

const BUILT_INS = [
  [
    '<transition enterClass="dim" leave-class="lit"><b v-if="no">a</b></transition>',
    '<transition enterFromClass="dim" leave-from-class="lit"><b v-if="no">a</b></transition>',
  ],
  [
    '<transition-group :css="false"><b key="a">a</b></transition-group>',
    '<transition-group :css="false" tag="span"><b key="a">a</b></transition-group>', { both },
  ],
  [
    '<keep-alive><badge v-if="yes"/><entry v-if="word"/></keep-alive>',
    '<keep-alive><badge v-if="yes"/><entry v-else-if="word"/></keep-alive>', { both },
  ],
  [
    '<transition><keep-alive><router-view :key="word"></router-view></keep-alive></transition>',
    '<router-view v-slot="{ Component }"><transition><keep-alive><component :is="Component" :key="word"></component>'
    + '</keep-alive></transition></router-view>', { unmountable },
  ],
]

/** Each is the template, the rule of a finding that must stay, and part of the reason. */
const LEFT = [
  ['<b :ID="word" title="a" v-bind="{ id: 1, title: 2 }"/>', 'v-bind-order', /capitals/],
  ['<template v-for="row in gaps"><b v-if="row" :key="note(row.id)"/><i v-else :key="size"/></template>', 'row-key', /may throw/],
  ['<template v-for="row in rows"><input><b :key="row.version"/></template>', 'template-key', /wipe the state/],
  ['<template v-for="row in rows"><entry/><b :key="row.id + word"/></template>', 'template-key', /wipe the state/],
  ['<template v-for="row in rows"><input :key="row.id"><b :key="row.id + word"/></template>', 'template-key', /different data/],
  ['<panel><b :slot="name">a</b><template #top>b</template></panel>', 'slot-attribute', /same slot/],
  ['<panel><b :slot="seen.nothing">a</b>b</panel>', 'slot-attribute', /same slot/],
  ['<panel><b v-for="each in names" :slot="each">a</b></panel>', 'slot-attribute', /same slot/],
  ['<panel><b :slot="name" slot-scope="got">a</b><template #top="got">b</template></panel>', 'slot-scope', /same slot/],
  ['<b v-for="row in rows" v-if="rows.length">a</b><i v-else>none</i>', 'v-if-with-v-for', /empty list/],
  ['<template v-for="row in rows"><b :key="row.id"/><i :key="row.version"/></template>', 'template-key', /different data/],
  ['<input v-if="yes" key="same"><input v-else key="same">', 'duplicate-branch-key', /state/],
  ['<panel><b v-for="row in rows" :slot="row.place">a</b></panel>', 'slot-attribute', /same slot/],
  ['<panel><b :slot="yes ? \'top\' : \'side\'">a</b></panel>', 'slot-attribute', /argument/],
  ['<panel><b slot-scope="got">a</b><i>b</i></panel>', 'slot-scope', /other content/],
  ['<template v-show="no"><b>a</b></template>', 'bare-template', /meant to do something/],
  ['<p><template><h2>a</h2></template></p>', 'bare-template', /end the parent/],
  ['<b v-if="yes">a</b><b v-else>b</b><b v-else>c</b>', 'vue3-error', /still wanted/],
  ['\n<<<<<<< HEAD\n<b class="a">\n=======\n<b class="b">\n>>>>>>> main\na</b>', 'malformed-markup', /merge conflict/],
  ['<?php echo $a ?><panel><b slot="top">a</b></panel>', 'slot-attribute', /PHP/],
  ['<keep-alive><b v-if="yes"/><badge v-if="word"/></keep-alive>', 'vue3-error', /still wanted/],
  ['<transition><slot v-if="yes"/><b v-if="word"/></transition>', 'vue3-error', /still wanted/],
  ['<input type="radio" value="1.50" v-model.number="size">', 'v-model-choice-number', /no safe rewrite/],
  ['<stepper @step="rows.forEach(args => note(arguments[0]))"/>', 'handler-arguments', /is taken/],
  ['<b :class="word" class="y">a</b>', 'class-order', /no selector/],
  ['<!-- #ifdef A --><b><!-- #endif --><b>a</b>', 'malformed-markup', /#ifdef/],
  ['<button @click="$delete(rows, size)">a</button>', 'removed-member', /array/],
  ['<b v-if="$slots.top && $slots.top.length > 1">a</b>', 'slots-are-functions', /count differently/],
  ['<button @click.native="note">a</button>', 'native-on-element', /meant/],
  ['<badge @click.native="note"/>', 'native-listener', /child/],
  ['<badge @hook:created="note"/>', 'hook-event', /no event/],
  ['<input @keyup.56.once="note">', 'key-code', /other modifiers/],
  ['<input @keyup.prevent.ctrl.56="note">', 'key-code', /other modifiers/],
  ['<badge @hook:mounted="note($event)"/>', 'hook-event', /passed nothing/],
  ['<b :aria-expanded="!yes">a</b>', 'false-attribute', /should say/],
  ['<input placeholder="a&#10;b">', 'attribute-entity', /plainly meant/],
  ['<stepper :step-count.sync="size + 1"/>', 'sync-modifier', /new finding/],
  ['<stepper v-model:size="size" id="ours" v-bind="link"/>', 'v-bind-order', /already written for Vue 3/],
  ['{{ size | 4 }}', 'filter', /operator/],
]

module.exports = { LEFT, REWRITTEN: [...SLOTS, ...STRUCTURE, ...EVENTS, ...ATTRIBUTES, ...EXPRESSIONS, ...BUILT_INS] }
