// Describes elements as plain values, and makes the document match them.
// Text only ever becomes a text node, so nobody's name or chat can become markup.

/** `name` is a tag with its classes, as in "p.note". Empty children are left out. */
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const { key = "", flags = {}, style = {}, ...rest } = attributes ?? {};
  classes.push(...Object.keys(flags).filter((flag) => flags[flag]));
  return {
    tag,
    key: `${name} ${key}`,
    attributes: { ...rest, class: classes.join(" ") },
    style,
    children: children.flat(2).filter(Boolean),
  };
}

export function picture(art, name = "img") {
  return art && h(name, { key: art, src: `static/art/${art}.svg`, alt: "", draggable: "false" });
}

const drawn = new WeakMap();

/**
 * An element stays for as long as its key does, and keeps its focus, its scrolling and what was
 * typed in it. One with a new key is made anew, which starts its animation.
 */
export function patch(parent, children) {
  const unused = new Map();
  for (const node of parent.childNodes) {
    const key = drawn.get(node)?.key ?? node.nodeName;
    if (!unused.has(key)) unused.set(key, []);
    unused.get(key).push(node);
  }
  const nodes = children.map((child) => {
    const isText = typeof child === "string";
    const node = unused.get(isText ? "#text" : child.key)?.shift();
    if (!isText) return update(node ?? document.createElement(child.tag), child);
    if (node && node.data !== child) node.data = child;
    return node ?? document.createTextNode(child);
  });
  for (const node of [...unused.values()].flat()) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

function update(element, wanted) {
  const before = drawn.get(element);
  if (before === wanted) return element;
  for (const name in { ...before?.attributes, ...wanted.attributes }) {
    const value = wanted.attributes[name];
    if (value === before?.attributes[name]) continue;
    if (value || name === "alt") element.setAttribute(name, value === true ? "" : value);
    else element.removeAttribute(name);
  }
  // The content security policy allows this, though not a style attribute.
  for (const name in { ...before?.style, ...wanted.style }) {
    element.style.setProperty(name, wanted.style[name] ?? "");
  }
  drawn.set(element, wanted);
  patch(element, wanted.children);
  return element;
}
