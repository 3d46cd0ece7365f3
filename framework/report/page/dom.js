// Builds elements. A string always becomes a text node, so nothing from a run can be markup.

const isShown = (value) => value !== undefined && value !== null && value !== false;

// Children may be nested in arrays. Those that are false or missing are left out.
function setChildren(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(isShown));
  return parent;
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name, value);
    else if (isShown(value)) node.setAttribute(name, value);
  }
  return setChildren(node, children);
}

// el('a.more', {href}, 'Show all'). An attribute that is a function listens to that event.
function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const node = document.createElement(tag);
  node.classList.add(...classes);
  return fill(node, attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

const byId = (id) => document.getElementById(id);

// Such a key is the browser's.
const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey;

const notice = (text) => el('p.notice', {}, text);

function card(id, heading, ...content) {
  return el('section.card', {id}, el('h2', {}, heading), content);
}
