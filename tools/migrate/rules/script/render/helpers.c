/* The parts of the helper module that render functions use. */
#include "tools/migrate/project/helper_names.h"
#include "tools/migrate/rules/script/render/render.h"

#define NEEDS(...) ((const Helper *const[]){__VA_ARGS__, NULL})
#define FROM_VUE(...) ((const char *const[]){__VA_ARGS__, NULL})

const Helper HELPER_SLOT_NODES = {
    .name = SLOT_NODES_HELPER,
    .code =
        "// The nodes of a slot as Vue 2 gave them: a flat list, or `nothing` when there is nothing to show.\n"
        "export function slotNodes(nodes, nothing) {\n"
        "\tconst flatten = (node, key) => {\n"
        "\t\tif (Array.isArray(node)) return node.flatMap((each, i) => flatten(each, key && `${key}-${i}`));\n"
        "\t\tif (node == null || typeof node === 'boolean') return [];\n"
        "\t\tif (!isVNode(node)) return [createTextVNode(String(node))];\n"
        "\t\tif (node.type === Fragment) return flatten(node.children, node.key == null ? key : String(node.key));\n"
        "\t\tif (node.type === Comment && node.children && node.children !== 'v-if') return [];\n"
        "\t\treturn [key && node.key == null ? cloneVNode(node, { key }) : node];\n"
        "\t};\n"
        "\tconst flat = flatten(nodes);\n"
        "\treturn flat.some((node) => node.type !== Comment && (node.type !== Text || node.children !== ' ')) ? flat : "
        "nothing;\n"
        "}\n",
    .from_vue = FROM_VUE("Comment", "Fragment", "Text", "cloneVNode", "createTextVNode", "isVNode"),
};

const Helper HELPER_ROOT_NODE = {
    .name = "rootNode",
    .code = "// A slot with one node as the root of a component. A list would be a fragment, with no element to take "
            "attributes.\n"
            "export function rootNode(nodes) {\n"
            "\tconst flat = slotNodes(nodes);\n"
            "\treturn flat?.length === 1 ? flat[0] : flat;\n"
            "}\n",
    .needs = NEEDS(&HELPER_SLOT_NODES),
};

const Helper HELPER_TAG_OF = {
    .name = TAG_HELPER,
    .code = "// What `tag` was on a vnode of Vue 2.\n"
            "export function tagOf(vnode) {\n"
            "\tconst type = vnode?.type;\n"
            "\tif (!type || typeof type === 'symbol') return undefined;\n"
            "\treturn typeof type === 'string' ? type : `vue-component-0-${type.name ?? ''}`;\n"
            "}\n",
};

const Helper HELPER_TEXT_OF = {
    .name = TEXT_HELPER,
    .code = "// What `text` was on a vnode of Vue 2.\n"
            "export function textOf(vnode) {\n"
            "\tif (vnode?.type === Comment) return '';\n"
            "\treturn vnode?.type === Text ? vnode.children : undefined;\n"
            "}\n",
    .from_vue = FROM_VUE("Comment", "Text"),
};

static const Helper DECLARED_PROPS = {
    .name = "declaredProps",
    .code = "function declaredProps(component) {\n"
            "\tconst { props = [], mixins = [], extends: base } = component.__vccOpts ?? component;\n"
            "\tconst own = (Array.isArray(props) ? props : Object.keys(props)).map(camelize);\n"
            "\treturn own.concat(...mixins.concat(base ?? []).map(declaredProps));\n"
            "}\n",
    .from_vue = FROM_VUE("camelize"),
};

const Helper HELPER_COMPONENT_OPTIONS_OF = {
    .name = OPTIONS_HELPER,
    .code = "// The options and the props of the component that a vnode stands for, where Vue 2 had them.\n"
            "export function componentOptionsOf(vnode) {\n"
            "\tconst type = vnode?.type;\n"
            "\tif (!type || typeof type === 'string' || typeof type === 'symbol') return undefined;\n"
            "\tconst given = Object.entries(vnode.props ?? {}).map(([name, value]) => [camelize(name), value]);\n"
            "\tconst propsData = Object.fromEntries(given.filter(([name]) => declaredProps(type).includes(name)));\n"
            "\tif ('modelValue' in propsData && !declaredProps(type).includes('value')) propsData.value = "
            "propsData.modelValue;\n"
            "\treturn { Ctor: { options: type.__vccOpts ?? type }, propsData };\n"
            "}\n",
    .needs = NEEDS(&DECLARED_PROPS),
    .from_vue = FROM_VUE("camelize"),
};

static const Helper LISTENER_KEY = {
    .name = "listenerKey",
    .code = "// A native listener is spelled `on:click`, which no component takes for an event of its own.\n"
            "function listenerKey(event, isNative) {\n"
            "\tconst [, marks, name] = /^([&~!]*)(.*)$/.exec(event);\n"
            "\tconst options = [...marks].map((mark) => ({ '&': 'Passive', '~': 'Once', '!': 'Capture' "
            "})[mark]).join('');\n"
            "\treturn (isNative ? `on:${name}` : toHandlerKey(camelize(name))) + options;\n"
            "}\n",
    .from_vue = FROM_VUE("camelize", "toHandlerKey"),
};

const Helper HELPER_FLAT_PROPS = {
    .name = "flatProps",
    .code =
        "// The flat props of Vue 3 for a data object of Vue 2. `type` is the element or component that gets them.\n"
        "export function flatProps(data, type = {}) {\n"
        "\tconst isElement = typeof type === 'string';\n"
        "\tconst declared = isElement ? [] : declaredProps(type);\n"
        "\tconst hasNewModel = declared.includes('modelValue') && !declared.includes('value');\n"
        "\tconst renamed = { enterClass: 'enterFromClass', leaveClass: 'leaveFromClass', value: 'modelValue' };\n"
        "\tconst propNamed = (name) => [camelize(name), renamed[camelize(name)]].find((each) => "
        "declared.includes(each));\n"
        "\tconst flat = type === TransitionGroup ? { tag: 'span' } : {};\n"
        "\tconst listen = (key, listener) => {\n"
        "\t\tif (listener) flat[key] = flat[key] ? [flat[key], listener].flat() : listener;\n"
        "\t};\n"
        "\tObject.entries(data.attrs ?? {}).forEach(([name, value]) => {\n"
        "\t\tconst keepsFalse = propNamed(name) || /^(contenteditable|draggable|spellcheck)$/.test(name);\n"
        "\t\tflat[propNamed(name) ?? name] = value === false && !keepsFalse ? undefined : value;\n"
        "\t});\n"
        "\tObject.entries(data.props ?? {}).forEach(([name, value]) => {\n"
        "\t\tif (propNamed(name) || (!isElement && !declared.length)) flat[propNamed(name) ?? name] = value;\n"
        "\t});\n"
        "\tObject.entries(data.domProps ?? {}).forEach(([name, value]) => {\n"
        "\t\tflat[/^(innerHTML|textContent|value|checked)$/.test(name) ? name : `.${name}`] = value;\n"
        "\t});\n"
        "\tif (data.model && !isElement) {\n"
        "\t\tflat[hasNewModel ? 'modelValue' : type.model?.prop ?? 'value'] = data.model.value;\n"
        "\t\tlisten(listenerKey(hasNewModel ? 'update:modelValue' : type.model?.event ?? 'input'), "
        "data.model.callback);\n"
        "\t}\n"
        "\tObject.entries(data.on ?? {}).forEach(([event, listener]) => {\n"
        "\t\tconst name = hasNewModel && event === 'input' ? 'update:modelValue' : event;\n"
        "\t\tlisten(listenerKey(name, isElement && /[A-Z]/.test(name)), listener);\n"
        "\t});\n"
        "\tObject.entries((!isElement && data.nativeOn) || {}).forEach(([event, listener]) => "
        "listen(listenerKey(event, true), listener));\n"
        "\tif (data.staticClass || data.class) flat.class = [data.staticClass, data.class];\n"
        "\tif (data.staticStyle || data.style) flat.style = [data.staticStyle, data.style];\n"
        "\tif (data.key != null) flat.key = data.key;\n"
        "\tif (data.ref != null) Object.assign(flat, { ref: data.ref, ref_for: data.refInFor });\n"
        "\tif (type !== Transition && type !== KeepAlive) return flat;\n"
        "\t// These two passed nothing on to their content.\n"
        "\treturn Object.fromEntries(Object.entries(flat).filter(([name]) => declared.includes(name)));\n"
        "}\n",
    .needs = NEEDS(&DECLARED_PROPS, &LISTENER_KEY),
    .from_vue = FROM_VUE("KeepAlive", "Transition", "TransitionGroup", "camelize"),
};

static const Helper ELEMENTS = {
    .name = "ELEMENTS",
    .code = "// These names are elements even where a component has them too.\n"
            "const ELEMENTS = new Set(`a abbr address area article aside audio b base bdi bdo blockquote body br "
            "button canvas caption\n"
            "\tcircle cite code col colgroup data datalist dd defs del desc details dfn dialog div dl dt ellipse em "
            "embed fieldset\n"
            "\tfigcaption figure filter footer form g h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe image img "
            "input ins kbd\n"
            "\tlabel legend li line link main map mark marker mask menu menuitem meta meter nav object ol optgroup "
            "option output p path\n"
            "\tpattern picture polygon polyline pre progress q rect rp rt ruby s samp script section select small "
            "source span strong\n"
            "\tstyle sub summary sup svg switch symbol table tbody td template text textarea tfoot th thead time title "
            "tr track tspan u\n"
            "\tul use var video view wbr`.split(/\\s+/));\n",
};

static const Helper SLOTS_FOR = {
    .name = "slotsFor",
    .code = "// Sorts children into the slots that their data named.\n"
            "function slotsFor(children, scopedSlots) {\n"
            "\tconst groups = {};\n"
            "\tchildren.flat(Infinity).forEach((child) => {\n"
            "\t\tconst name = child?.slot ?? 'default';\n"
            "\t\tgroups[name] = (groups[name] ?? []).concat(child?.slot && child.type === 'template' ? child.children "
            ": child);\n"
            "\t});\n"
            "\tconst slots = { ...scopedSlots };\n"
            "\tObject.entries(groups).forEach(([name, nodes]) => {\n"
            "\t\tif (slotNodes(nodes)) slots[name] = () => slotNodes(nodes);\n"
            "\t});\n"
            "\treturn Object.keys(slots).length ? slots : undefined;\n"
            "}\n",
    .needs = NEEDS(&HELPER_SLOT_NODES),
};

const Helper HELPER_CREATE_ELEMENT = {
    .name = "createElement",
    .code = "// Vue 2's `h`, for arguments that are only known at run time.\n"
            "export function createElement(tag, data, children) {\n"
            "\tif (Array.isArray(data) || (data != null && typeof data !== 'object')) return createElement(tag, {}, "
            "data);\n"
            "\tif (!tag) return createCommentVNode();\n"
            "\tconst { directives, scopedSlots, slot } = data ?? {};\n"
            "\tconst isName = typeof tag === 'string' && !ELEMENTS.has(tag);\n"
            "\tconst builtIn = isName && { Transition, TransitionGroup, KeepAlive }[capitalize(camelize(tag))];\n"
            "\tconst type = builtIn || (isName ? resolveDynamicComponent(tag) : tag);\n"
            "\tlet nodes = Array.isArray(children) ? children.flat(Infinity) : [];\n"
            "\tlet slots = scopedSlots;\n"
            "\tif (typeof nodes[0] === 'function') slots = { default: nodes.shift() };\n"
            "\tif (!['object', 'undefined'].includes(typeof children)) nodes = [String(children)];\n"
            "\tconst content = typeof type === 'string' ? nodes : slotsFor(nodes, slots);\n"
            "\tconst vnode = Object.assign(h(type, flatProps(data ?? {}, type), content), { slot });\n"
            "\tif (!directives) return vnode;\n"
            "\treturn withDirectives(vnode, directives.map(({ name, value, arg, modifiers }) => {\n"
            "\t\tconst directive = name === 'show' ? vShow : resolveDirective(name);\n"
            "\t\treturn [directive, value, arg, modifiers];\n"
            "\t}));\n"
            "}\n",
    .needs = NEEDS(&ELEMENTS, &HELPER_FLAT_PROPS, &SLOTS_FOR),
    .from_vue = FROM_VUE("KeepAlive", "Transition", "TransitionGroup", "camelize", "capitalize", "createCommentVNode",
                         "h", "resolveDirective", "resolveDynamicComponent", "vShow", "withDirectives"),
};

const Helper HELPER_FUNCTIONAL_CONTEXT = {
    .name = "functionalContext",
    .code =
        "// The context that Vue 2 gave to a functional component, for the ordinary one that it has become.\n"
        "export function functionalContext(vm) {\n"
        "\tconst { class: staticClass, style, ...rest } = vm.$attrs;\n"
        "\tconst attrs = {};\n"
        "\tconst on = {};\n"
        "\tObject.entries(rest).forEach(([name, value]) => {\n"
        "\t\tif (/^on[^a-z]/.test(name)) on[name.replace(/^on:?/, '').replace(/\\B[A-Z]/g, '-$&').toLowerCase()] = "
        "value;\n"
        "\t\telse attrs[name] = value;\n"
        "\t});\n"
        "\tconst given = Object.fromEntries(Object.entries(attrs).map(([name, value]) => [camelize(name), value]));\n"
        "\tconst slots = new Proxy({}, { get: (_, name) => slotNodes(vm.$slots[name]?.()) });\n"
        "\treturn {\n"
        "\t\tprops: vm.$options.props ? vm.$props : given,\n"
        "\t\tdata: { attrs, on, staticClass, style, scopedSlots: vm.$slots },\n"
        "\t\tlisteners: on,\n"
        "\t\tget children() {\n"
        "\t\t\treturn slots.default;\n"
        "\t\t},\n"
        "\t\tslots: () => slots,\n"
        "\t\tscopedSlots: vm.$slots,\n"
        "\t\tinjections: vm,\n"
        "\t\tparent: vm.$parent,\n"
        "\t};\n"
        "}\n",
    .needs = NEEDS(&HELPER_SLOT_NODES),
    .from_vue = FROM_VUE("camelize"),
};

const Helper HELPER_AS_ROOT = {
    .name = "asRoot",
    .code =
        "// Gives a root what Vue 2 gave it: the parent's class and style, and if `inherits` is set its attributes.\n"
        "export function asRoot(vnode, attrs, inherits) {\n"
        "\tconst isForRoot = ([name]) => (inherits ? !/^on[A-Z]/.test(name) : /^(class$|style$|on:)/.test(name));\n"
        "\treturn isVNode(vnode) ? cloneVNode(vnode, Object.fromEntries(Object.entries(attrs).filter(isForRoot))) : "
        "vnode;\n"
        "}\n",
    .from_vue = FROM_VUE("cloneVNode", "isVNode"),
};

const Helper HELPER_AS_ELEMENT = {
    .name = ELEMENT_HELPER,
    .code = "// Keeps `:is` from taking the name of an element for that of a component, as `button` for `Button`.\n"
            "export function asElement(tag) {\n"
            "\treturn ELEMENTS.has(tag) ? h(tag) : tag;\n"
            "}\n",
    .needs = NEEDS(&ELEMENTS),
    .from_vue = FROM_VUE("h"),
};

const Helper HELPER_CHILD_NODES_OF = {
    .name = CHILD_NODES_HELPER,
    .code = "// What `children` was on a vnode of Vue 2: the nodes in an element.\n"
            "export function childNodesOf(vnode) {\n"
            "\treturn typeof vnode?.type === 'string' && vnode.children != null ? slotNodes(vnode.children, []) : "
            "undefined;\n"
            "}\n",
    .needs = NEEDS(&HELPER_SLOT_NODES),
};

const Helper HELPER_CREATE_ELEMENT_FOR = {
    .name = "createElementFor",
    .code = "// What `$createElement` was: its vnodes belong to that instance, whether or not it is rendering.\n"
            "export function createElementFor(vm) {\n"
            "\treturn withCtx(createElement, vm.$);\n"
            "}\n",
    .needs = NEEDS(&HELPER_CREATE_ELEMENT),
    .from_vue = FROM_VUE("withCtx"),
};
