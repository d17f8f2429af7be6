const { COUNTER, click, set } = require('../parts')

const opening = { data: { open: false }, steps: [set({ open: true }), { frames: 2 }] }
const routes = { '/': COUNTER, '/other': { template: '<i><slot/></i>' } }
const links = { routes, steps: [{ visit: '/other' }], look: page => [...page.container.querySelectorAll('*')].map(element => element.localName) }

module.exports = {
  'transition-class-name': { spec: opening, same: '<div><transition name="fade" :css="false"><p v-if="open">Hello</p></transition></div>' },
  'transition-class-prop': { spec: opening, same: '<div><transition :css="false" enter-active-class="clear"><p v-if="open">Hello</p></transition></div>' },
  'transition-group-wrapper': { same: '<div><transition-group :css="false" tag="ul"><p key="a">One</p></transition-group></div>' },
  'transition-as-root': {
    mends: true,
    spec: { data: { show: true }, methods: { slideOut() { this.$log('slides') } }, steps: [set({ show: false })] },
    parent: '<div><subject v-if="show"/></div>',
    alone: true,
    same: '<transition :css="false"><div v-show="show" class="modal">Hello</div></transition>',
  },
  'wrapper-content': {
    mends: true,
    spec: { data: { saved: true } },
    same: '<p><transition :css="false"><template v-if="saved"><b>Saved</b></template></transition></p>',
  },
  'wrapper-attribute': {
    unrecognised: true,
    spec: { components: { TabPage: COUNTER } },
    same: '<div><keep-alive :max="2"><tab-page id="main"></tab-page></keep-alive></div>',
  },
  'built-in-by-name': { spec: opening, same: '<div><component is="section"><p v-if="open">Hello</p></component></div>' },
  'wrapped-parent': {
    known: true,
    unrecognised: true,
    spec: { data: { heading: 'Orders' }, components: { TabPage: { template: '<p>{{ $parent.heading }}</p>' }, OtherPage: COUNTER } },
    same: '<div><keep-alive><other-page></other-page></keep-alive></div>',
  },
  'router-view-wrapper': {
    spec: { routes, steps: [click('b'), { visit: '/other' }, { visit: '/' }] },
    same: '<div><transition :css="false"><main><router-view></router-view></main></transition></div>',
  },
  'router-view-content': { spec: { routes, steps: [{ visit: '/other' }] }, same: '<div><router-view class="page"></router-view></div>' },
  'router-view-ref': {
    spec: { routes, look: page => page.vm.$refs.page.n },
    same: '<div ref="page"><router-view></router-view></div>',
  },
  'router-link-prop': { spec: links, same: '<nav><router-link to="/" replace>Home</router-link></nav>' },
  'router-link-slot': { spec: links, same: '<nav><router-link to="/"><button>Home</button></router-link></nav>' },
}
