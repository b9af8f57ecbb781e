/* The top tables and the tree of passes. */
/* global byId, element, meter, onActivate, tableRow, plainTable, sortableTable */
/* global measuredColumns, describedName */
/* global asMs, asDuration, asBytes, asCount, asPercent, plural */
/* exported showTops, showTree */

const TOP_TITLES = {
  function: 'Function',
  program: 'Program',
  pass: 'Pass',
  site: 'Call site',
  class: 'Class',
  thread: 'Thread',
};
/* The tree opens by itself as far as so many rows. */
const OPEN_ROWS = 14;

function waitCell(ns, row) {
  const cell = element('span', '', asMs(ns));
  if (ns) {
    cell.title = `For the GPU ${asDuration(row.gpu_wait_ns)}, for the display ` +
        `${asDuration(row.vsync_wait_ns)}, for the driver’s thread ` +
        asDuration(row.driver_thread_wait_ns);
  }
  return cell;
}

const CPU_COLUMN = {title: 'CPU ms', key: 'cpu_ns', show: asMs};
const WORK_COLUMNS = [
  {title: 'CPU work ms', key: 'work_ns', show: asMs},
  {title: 'Of all work', key: 'work_percent', show: meter},
  {title: 'Waiting ms', key: 'wait_ns', show: waitCell},
];

function topTable(key, {rows, gpu_ns: shownNs, hidden_gpu_ns: hiddenNs}) {
  const gpuShare = ns => meter(ns === null ? null : 100 * ns / (shownNs + hiddenNs || 1));
  return sortableTable([
    {title: TOP_TITLES[key], key: 'name', show: describedName, className: 'wide'},
    ...(key === 'site' ? [{title: 'Function', key: 'function', className: 'left'}] : []),
    {title: 'Calls', key: 'calls', show: asCount},
    ...(rows.some(row => row.wait_ns) ? WORK_COLUMNS
      : [CPU_COLUMN, {title: 'Of wall time', key: 'cpu_wall_percent', show: meter}]),
    {title: 'Mean', key: 'mean_ns', show: asDuration},
    {title: 'p99', key: 'p99_ns', show: asDuration},
    {title: 'Max', key: 'max_ns', show: asDuration},
    {title: 'GPU ms', key: 'gpu_ns', show: asMs},
    {title: 'Of all GPU', key: 'gpu_ns', show: gpuShare},
    {title: 'Moved', key: 'bytes', show: bytes => asBytes(bytes || null)},
  ], rows);
}

function topNote(key, {left_out: leftOut, gpu_ns: shownNs, hidden_gpu_ns: hiddenNs}) {
  return [
    hiddenNs > 0 && `${asPercent(100 * hiddenNs / (hiddenNs + shownNs))} of the GPU time was ` +
        'measured by pass or frame, and is in no row here: see Pass, or record with --gpu isolate.',
    leftOut && `tracedump top --by ${key} lists ${plural(leftOut, 'lighter row')} too.`,
  ].filter(Boolean).join(' ');
}

function showTops(tops) {
  const tabs = Object.entries(TOP_TITLES).map(([key, title]) => {
    const tab = element('button', '', title);
    tab.onclick = () => {
      tabs.forEach(other => other.setAttribute('aria-pressed', other === tab));
      byId('top-table').replaceChildren(topTable(key, tops[key]));
      byId('top-note').textContent = topNote(key, tops[key]);
    };
    return tab;
  });
  byId('top-tabs').append(...tabs);
  tabs[0].click();
}

function nodeName(name, node) {
  const twisty = element('span', 'twisty', !node.children.length ? '' : node.open ? '▾' : '▸');
  const leftOut = node.open && node.left_out ?
    ` (less ${plural(node.left_out, 'light row')})` : '';
  twisty.style.marginLeft = `${16 * node.depth}px`;
  return element('span', '', twisty, element(node.is_pass ? 'b' : 'span', '', name),
                 element('span', 'slower', node.error ? ` ${node.error}` : ''),
                 element('span', 'faint', node.target ? ` ${node.target}` : '', leftOut));
}

const treeColumns = root => [
  {title: 'Name', key: 'name', show: nodeName, className: 'wide'},
  {title: 'Threads', key: 'threads', show: asCount},
  {title: 'Count', key: 'count', show: asCount},
  ...(root.wait_ns ? WORK_COLUMNS
    : [CPU_COLUMN, {title: 'Of all CPU', key: 'cpu_percent', show: meter}]),
  {title: 'GPU ms', key: 'gpu_ns', show: asMs},
  {title: 'Of all GPU', key: 'gpu_percent', show: meter},
];

function visibleNodes(node, depth = 0) {
  node.depth = depth;
  const below = node.open ? node.children.flatMap(child => visibleNodes(child, depth + 1)) : [];
  return [node, ...below];
}

function drawTree(root, focused) {
  let focusedRow = null;
  const nodes = visibleNodes(root);
  const columns = measuredColumns(treeColumns(root), nodes);
  byId('tree').replaceChildren(plainTable(columns, nodes.map(node => {
    const row = tableRow(columns, node);
    if (node === focused) focusedRow = row;
    if (node.children.length) {
      onActivate(row, () => {
        node.open = !node.open;
        drawTree(root, node);
      });
    }
    return row;
  })));
  if (focusedRow) focusedRow.focus({preventScroll: true});
}

function showTree(root) {
  root.open = true;
  for (const node of root.children)
    node.open = node.children.some(child => child.is_pass) &&
        visibleNodes(root).length + node.children.length <= OPEN_ROWS;
  drawTree(root);
}
