/* Parts of the page. Text enters the document only as text nodes, never as markup. */
/* global asTick, asPercent, roundStep */
/* exported byId, element, colour, swatch, meter, onActivate, showTooltip, hideTooltip */
/* exported withTooltip, track, ruler, showWarnings */

function byId(id) {
  return document.getElementById(id);
}

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/* A colour of the current theme, for a canvas. */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

function swatch(colourName, text) {
  const square = element('i', 'swatch');
  square.style.background = `var(--${colourName})`;
  return element('span', '', square, text);
}

function meter(percent) {
  if (percent === null) return asPercent(null);
  const fill = element('i');
  fill.style.width = `${Math.min(percent, 100)}%`;
  return element('span', '', asPercent(percent), element('span', 'meter', fill));
}

function onActivate(node, action) {
  node.tabIndex = 0;
  node.onclick = action;
  node.onkeydown = event => {
    if (event.key === 'Enter') action();
  };
}

function showTooltip(event, title, ...lines) {
  const tip = byId('tooltip');
  tip.replaceChildren(element('b', '', title), ...lines.map(line => element('div', '', line)));
  tip.hidden = false;
  tip.style.left = '0';
  const place = (at, size, limit) => `${at + size + 30 > limit ? at - size - 14 : at + 14}px`;
  tip.style.left = place(event.clientX, tip.offsetWidth, innerWidth);
  tip.style.top = place(event.clientY, tip.offsetHeight, innerHeight);
}

function hideTooltip() {
  byId('tooltip').hidden = true;
}

function withTooltip(node, title, ...lines) {
  node.onmousemove = event => showTooltip(event, title, ...lines);
  node.onmouseleave = hideTooltip;
  return node;
}

function track(name, children, className = '') {
  return element('div', 'track', element('span', '', name),
                 element('div', `lane ${className}`, ...children));
}

function ruler(fromNs, toNs, mostTicks) {
  const step = roundStep((toNs - fromNs) / mostTicks);
  const ticks = [];
  for (let ns = Math.ceil(fromNs / step) * step; ns < toNs - step / 2; ns += step) {
    const tick = element('div', '', asTick(ns));
    tick.style.left = `${100 * (ns - fromNs) / (toNs - fromNs)}%`;
    ticks.push(tick);
  }
  return track('', ticks, 'ruler');
}

function showWarnings(id, texts) {
  byId(id).replaceChildren(...texts.map(text => element('li', '', text)));
}
