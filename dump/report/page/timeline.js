/* One frame's CPU and GPU timeline and its heaviest calls. */
/* global element, swatch, withTooltip, track, ruler, sortableTable */
/* global asDuration, asMs, asBytes, asCount, passName, targetOf */
/* exported timelineNodes, heaviestTable */

const SLICE_FIELDS = 5;
/* The part of a lane that a slice needs to show its name, and its edge. */
const LABELLED_SHARE = 0.04;
const EDGED_SHARE = 0.004;

const SLICE_GROUPS = [
  {name: 'draw', colour: 'gl', classes: ['draw', 'clear', 'blit', 'compute']},
  {name: 'upload', colour: 'upload', classes: ['upload']},
  {name: 'readback or wait', colour: 'wait', classes: ['readback', 'sync']},
  {name: 'compile', colour: 'bad', classes: ['compile']},
  {name: 'swap', colour: 'swap', classes: ['swap']},
  {name: 'state', colour: 'faint', classes: ['state', 'marker']},
  {name: 'pass', colour: 'pass', classes: ['pass']},
];
const GPU_GROUP = {name: 'GPU work', colour: 'gpu'};

function slicesOf(lane, frame, details) {
  const slices = [];
  for (let at = 0; at < lane.slices.length; at += SLICE_FIELDS) {
    const [start, busy, name, callClass, count] = lane.slices.slice(at, at + SLICE_FIELDS);
    const className = details.classes[callClass];
    slices.push({
      start: start / details.frame_parts * frame.frame_ns,
      busy,
      count,
      name: details.names[name] || (lane.kind === 'gpu' ? GPU_GROUP.name : 'unnamed'),
      group: lane.kind === 'gpu' ? GPU_GROUP :
        SLICE_GROUPS.find(group => group.classes.includes(className)),
    });
  }
  return slices;
}

function sliceNode(slice, end) {
  const start = Math.max(0, slice.start);
  const share = Math.max(0, slice.start + slice.busy - start) / end;
  const node = share > LABELLED_SHARE ?
    element('div', 'slice edged', `${slice.name} · ${asDuration(slice.busy)}`) :
    element('div', share > EDGED_SHARE ? 'slice edged' : 'slice');
  node.style.left = `${100 * start / end}%`;
  node.style.width = `${100 * share}%`;
  node.style.background = `var(--${slice.group.colour})`;
  const others = slice.count > 1 ? ` and ${asCount(slice.count - 1)} shorter` : '';
  return withTooltip(node, slice.name + others,
                     slice.group.name === 'pass' ? targetOf(slice.name) : '',
                     `${asDuration(slice.busy)}, at ${asDuration(start)}`);
}

function laneName(lane, lanes) {
  if (lane.kind === 'passes') return lane.depth === 1 ? 'Passes' : '';
  if (lane.kind === 'calls') return `CPU, thread ${lane.owner}`;
  const contexts = lanes.filter(other => other.kind === 'gpu').length;
  return contexts > 1 ? `GPU, context ${lane.owner}` : 'GPU';
}

/* Each thread's passes lie over its calls, and the GPU below them all. */
function laneOrder(a, b) {
  return (a.kind === 'gpu') - (b.kind === 'gpu') || a.owner - b.owner ||
      (a.kind === 'calls') - (b.kind === 'calls') || a.depth - b.depth;
}

function timelineNodes(timeline, frame, details) {
  const lanes = [...timeline.lanes].sort(laneOrder);
  const slices = lanes.map(lane => slicesOf(lane, frame, details));
  const end = slices.flat().reduce((last, slice) => Math.max(last, slice.start + slice.busy),
                                   frame.frame_ns);
  const groups = new Set(slices.flat().map(slice => slice.group));
  const key = [...SLICE_GROUPS, GPU_GROUP].filter(group => groups.has(group));
  return [
    ruler(0, end, 10),
    ...lanes.map((lane, index) =>
      track(laneName(lane, lanes), slices[index].map(slice => sliceNode(slice, end)))),
    element('div', 'key', ...key.map(group => swatch(group.colour, group.name)),
            'Gaps are time outside the recorded calls.'),
  ];
}

function heaviestTable(timeline, {names}) {
  const rows = timeline.heaviest.map(([no, name, pass, program, cpu, gpu, bytes]) => (
    {no, name: names[name], pass: names[pass], program: names[program], cpu, gpu,
     bytes: bytes || null}));
  return sortableTable([
    {title: 'Call', key: 'no', show: String},
    {title: 'Heaviest calls', key: 'name', className: 'left'},
    {title: 'Program', key: 'program', className: 'left'},
    {title: 'Pass', key: 'pass', show: label => passName(label), className: 'wide'},
    {title: 'Moved', key: 'bytes', show: asBytes},
    {title: 'CPU ms', key: 'cpu', show: asMs},
    {title: 'GPU ms', key: 'gpu', show: asMs},
  ], rows);
}
