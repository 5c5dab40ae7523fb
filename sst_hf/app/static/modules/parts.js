// The desk's nodes and sentences. Text goes in as text nodes, never as HTML.
import { desk } from "./state.js";

const { document } = globalThis;
export const part = {}; // the nodes of desk.html, by their `data-part`
export let all; // finds the desk's nodes by a selector

export function attach(root) {
  all = (selector) => root.querySelectorAll(selector);
  for (const node of all("[data-part]")) part[node.dataset.part] = node;
}

export function make(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function say(key, values = {}) {
  return (desk.words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en"));
}

export const percent = (share) => `${Math.round(100 * share)}%`;
