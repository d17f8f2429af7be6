// Templates that are dense in what --fix rewrites, over the names in scope.js.
const { Expansion, defineGrammar } = require('../../tools/dev/oracle/generator/grammar')

const GRAMMAR = defineGrammar({
  root: ['<div>«gap»«node»«sibling*0-3»«gap»</div>'],
  sibling: ['«gap»«node»'],
  gap: ['4× ', '4× \n  ', ' ', '\r\n\t', '\n  <!-- note -->\n  '],
  node: [
    '<b«attribute*0-2»>«text»</b>', '5× <panel>«gap»«fill»«moreFill*0-4»«gap»</panel>', '2× «loop»',
    '<picky>«gap»«filler»«gap»«filler*0-1»</picky>',
    '<template>«gap»«node»«gap»</template>', '<nav«attribute*0-2»>«node»«sibling*0-2»</nav>', '«widget»',
  ],
  moreFill: ['«gap»«fill»'],
  fill: [
    '5× «filler»', '2× <b v-if="«test»"«slot»>a</b>«gap»«alternative»', '«loopedFill»', '«scopedFill»', '«text»',
    '<template v-if="«test»">«gap»<i«=slot»>a</i>«gap»<i«=»>b</i>«gap»</template>',
    '<template v-if="«test»">«gap»<i slot="top">a</i>«gap»<i«slot»«condition»>b</i>«gap»</template>',
  ],
  filler: [
    '3× <b«slot»«condition»«attribute*0-1»>«content»</b>', '3× <template«condition»«slot»>«gap»«content»«gap»</template>',
    '<slot«slot»/>', '<badge«slot»«condition»/>',
  ],
  alternative: ['<i v-else«slot»>b</i>', '<template v-else-if="«test»"«slot»>c</template>'],
  loopedFill: [
    '<b v-for="row in rows"«slot» :key="row.id"«rowCondition»>{{ row.id }}</b>',
    '<template v-for="row in rows"«slot»><i :key="row.id">{{ row.id }}</i></template>',
    '<b v-for="row in rows" :slot="\'cell-\' + row.id" :key="row.id"«rowCondition»>a</b>',
    '<template v-for="row in rows" :slot="`cell-${row.id}`" slot-scope="{ n }"«rowCondition»>{{ n + row.id }}</template>',
  ],
  scopedFill: ['<b«slot» slot-scope="got"«condition»>{{ got.n }}</b>', '<template slot-scope="{ n }"«slot»«condition»>{{ n }}«content»</template>'],
  slot: ['4×  slot="top"', '3×  slot="side"', '\n    slot="top"', ' slot="default"', ''],
  condition: ['3× ', ' v-if="«test»"'],
  rowCondition: ['2× ', ' v-if="row.shown"'],
  test: ['yes', 'no', 'word', '!$scopedSlots.top'],
  loop: [
    '<b v-for="row in rows" v-if="row.shown" :key="row.id"«attribute*0-1»>«content»</b>',
    '<b v-if="row.shown" v-for="row in rows">a</b>«gap»<i v-else>«content»</i>',
    '<template v-for="row in rows">«gap»<b :key="row.id"«rowCondition»>«content»</b>«gap»</template>',
  ],
  widget: [
    '<stepper :step-count.sync="size"/>', '<entry @keyup.native="note(1)"/>', '<input @keyup.13="note(2)">',
    '<button @click="$set(seen, \'a\', word)">{{ seen.a }}</button>', '<span is="badge"></span>',
  ],
  content: ['3× «text»', '2× «node»'],
  text: ['a', 'b c', '{{ word }}', '{{ word | loud }}'],
  attribute: [
    ' id="ours"', ' v-bind="link"', ' :class="word"', ' class="x"', ' :style="{ top: \'1px\' }"', ' style="top: 0"',
    ' :title="word | pad(1)"', '\n    lang="&copy;"', ' :data-on="!yes"',
  ],
})

/** @param {import('../../tools/dev/oracle/generator/random').Random} random */
const generateFixable = random => new Expansion(GRAMMAR, random, {}, random.pick([150, 300, 600])).expand('root')

module.exports = { generateFixable }
