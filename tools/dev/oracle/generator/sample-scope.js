// What mountable templates refer to.

const SAMPLE_SCOPE = {
  data: {
    a: 'A',
    b: 2,
    c: '',
    x: 'X',
    i: 0,
    msg: 'hello',
    count: 2,
    ok: true,
    no: false,
    nothing: null,
    item: 'outer',
    html: '<b>bold</b>',
    url: '/a?b=1&c',
    field: 'title',
    kind: 'text',
    eventName: 'click',
    view: 'my-comp',
    list: ['a', 'b', 'c'],
    none: [],
    items: [{ id: 1, name: 'one', ok: true }, { id: 2, name: 'two', ok: false }],
    obj: { a: 'oa', id: 'oid', title: 'ot', name: 'title' },
    user: { name: 'Ann', address: { city: 'Oslo' } },
    styles: { color: 'green' },
  },
  methods: ['f', 'g', 'format'],
  /** Objects whose members are methods. */
  methodGroups: { actions: ['save'], handlers: ['click', 'input'] },
  filters: ['upper', 'wrap'],
  directives: ['focus', 'my-dir'],
  components: ['MyComp', 'OtherComp'],
}

module.exports = { SAMPLE_SCOPE }
