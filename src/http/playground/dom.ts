export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Strings become text nodes, so nothing that a user typed is ever read as markup. */
export function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

export function button(label: string, action: () => void): HTMLElement {
  const node = element("button", label);
  node.setAttribute("type", "button");
  node.addEventListener("click", action);
  return node;
}
