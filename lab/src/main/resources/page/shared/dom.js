/**
 * Makes an element from a name such as "button.primary.wide". Strings among the children become text nodes, which is
 * how names and console text stay text: nothing in these pages parses HTML.
 */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag || 'div');
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) {
      element.addEventListener(name.slice(2), value);
    } else if (name === 'style') {
      for (const [property, setting] of Object.entries(value)) element.style.setProperty(property, setting);
    } else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? '' : value);
    }
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Leaves equal text alone, so that a selection in it survives while the battle plays. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function swatch(colour) {
  return el('span.swatch', { style: { '--colour': colour } });
}

export function card(title, ...children) {
  return el('section.card', el('h3', title), children);
}

export function masthead(title, facts) {
  return el('header.masthead', el('span.brand', 'Hardpoint'), el('h1', title), facts);
}

/** A robot's name, which may go on to a new line after any of its dots. */
export function breakable(name) {
  return name.split(/(?<=\.)(?=\D)/).flatMap((part, index) => (index > 0 ? [el('wbr'), part] : part));
}
