// What a user can see of each rule's difference first.

/**
 * `handling` is which handlers run, with what, and what they write. `content` is the tags and the text.
 * @typedef {'compiling' | 'throwing' | 'handling' | 'content' | 'attributes' | 'spacing'} Effect
 */

/** @type {[Effect[], string][]} */
const GROUPS = [
  [['spacing'], 'whitespace-between whitespace-in-text comment'],
  [['attributes'], `attribute-differs duplicate-binding v-bind-merge false-attribute false-fallthrough enumerated-attribute
    prop-modifier class-fallthrough style-order style-list static-style v-show-display transition-class-name
    transition-class-prop null-value null-property`],
  [['attributes', 'content'], 'attribute-entity v-bind-order v-bind-array'],
  // A control that is disabled in one version hears no events there.
  [['attributes', 'handling'], 'boolean-attribute listener-prop wrapper-attribute'],
  [['handling'], `listener-differs listener-fallthrough native-listener native-key-listener native-on-element
    event-name-case event-option-suffix hook-event key-code once-with-filter handler-form v-model-number
    v-model-choice-number sync-modifier`],
  [['handling', 'throwing'], 'handler-arguments removed-member'],
  [['handling', 'content', 'attributes'], 'attribute-as-property component-v-model v-model-argument'],
  [['content', 'spacing'], `structure-differs multiple-roots bare-template is-attribute reserved-tag text-differs
    preformatted-text slot-differs slot-attribute slot-presence transition-group-wrapper wrapper-content built-in-by-name`],
  [['content'], 'v-html-value'],
  [['content', 'throwing'], 'v-if-with-v-for v-for-range slots-are-functions'],
  [['content', 'throwing', 'attributes'], 'slot-scope'],
  // What is kept or made anew has its own text, attributes and handlers.
  [['content', 'attributes', 'handling'], 'branch-reuse row-key v-once-in-v-for v-once-reach'],
  [['content', 'attributes', 'handling', 'throwing'], 'expression-differs this-in-function filter'],
]

const EFFECTS = new Map(GROUPS.flatMap(([effects, rules]) => rules.split(/\s+/).map(rule => [rule, effects])))

/** @type {(rule: string, effect: Effect) => boolean} */
const canCause = (rule, effect) => EFFECTS.get(rule)?.includes(effect) ?? false

module.exports = { canCause }
