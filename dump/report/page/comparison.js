/* The verdict of a comparison, its runs and its culprits. */
/* global byId, element, withTooltip, track, ruler, showWarnings, drawHistogram, plural */
/* global tableRow, plainTable, sortableTable, asMs, asDuration, asCount, asPercent, signed */
/* global describedName */
/* exported showComparison, drawOverlay */

const SIDE_COLOURS = {base: 'gl', new: 'gpu'};

const SIDE_COLUMNS = [
  {title: 'Side', key: 'name', className: 'left'},
  {title: 'Driver', key: 'renderer', className: 'wide',
   show: (renderer, side) => [renderer || 'unknown', side.version].filter(Boolean).join(', ')},
  {title: 'Build', key: 'driver_build_id',
   show: (id, side) => id ? withTooltip(element('span', '', id.slice(0, 12)), id,
                                        side.driver_library) : '–'},
  {title: 'Runs', key: 'runs', show: runs => asCount(runs.length)},
  {title: 'Frames a run', key: 'frames', show: asCount},
  {title: 'Mean', key: 'time_ns', show: asDuration},
  {title: 'Noise', key: 'noise_percent', show: asPercent},
  {title: 'p99', key: 'p99_ns', show: asDuration},
  {title: 'Warm-up', key: 'warmup_ns', show: asDuration},
];

function changeNode(ns) {
  return element('span', ns > 0 ? 'slower' : 'faster', signed(asMs, ns));
}

function culpritName(name, culprit) {
  const {call, frame} = culprit;
  return describedName(call === null ? name : `${name}, call ${call} in frame ${frame}`, culprit);
}

function showCulprits({culprits: listed, leads, per}) {
  const culprits = [...listed, ...leads];
  const note = byId('culprits-note');
  if (!culprits.length) {
    note.append('No pass, program or function stands out.');
    return;
  }
  note.append(`Times are per ${per}, or of the single call. Each kind divides the same time.`);
  byId('culprits').append(sortableTable([
    {title: 'Kind', key: 'kind', className: 'left'},
    {title: 'Name', key: 'name', show: culpritName, className: 'wide'},
    {title: 'Clock', key: 'clock', show: clock => clock.toUpperCase()},
    {title: 'Base ms', key: 'base_ns', show: asMs},
    {title: 'New ms', key: 'new_ns', show: asMs},
    {title: 'Change ms', key: 'change_ns', show: changeNode},
    {title: '± ms', key: 'margin_ns', show: asMs},
    {title: 'Of the change', key: 'share_percent', show: asPercent},
    {title: 'Evidence', key: 'evidence'},
  ], culprits));
}

function showRuns(comparison) {
  const times = [...comparison.base.runs, ...comparison.new.runs].map(run => run.time_ns);
  const margin = Math.max(0.1 * (Math.max(...times) - Math.min(...times)), 0.02 * times[0]);
  const from = Math.max(0, Math.min(...times) - margin);
  const to = Math.max(...times) + margin;
  const tracks = Object.entries(SIDE_COLOURS).map(([key, shade]) => {
    const {name, runs} = comparison[key];
    return track(name, runs.map((run, index) => {
      const dot = element('div', 'dot');
      dot.style.left = `${100 * (run.time_ns - from) / (to - from)}%`;
      dot.style.top = `${5 + 40 * (index + 0.5) / runs.length}px`;
      dot.style.background = `var(--${shade})`;
      return withTooltip(dot, asDuration(run.time_ns), run.path);
    }));
  });
  byId('runs').append(...tracks, ruler(from, to, 6), element('p', 'note', comparison.method));
}

function drawOverlay(data) {
  const sets = Object.entries(SIDE_COLOURS).map(([key, shade]) => (
    {name: data.comparison[key].name, colour: shade, histogram: data[`${key}_histogram`]}));
  const marks = Object.keys(SIDE_COLOURS).map(key => (
    {name: `${data.comparison[key].name} mean`, ns: data.comparison[key].time_ns}));
  if (data.comparison.per === 'frame') drawHistogram('overlay', sets, marks);
  else byId('overlay').parentNode.hidden = true;
}

function picturesRemark({compared, differing, by, largest_difference: largest}) {
  if (!compared) return 'The pictures were not compared.';
  const likeness = largest ? 'alike but for rounding' : 'identical';
  return `Pictures: ${plural(compared, by)} compared, ` +
      `${differing ? `${asCount(differing)} differing` : likeness}.`;
}

function showComparison({comparison, facts}) {
  byId('comparison').hidden = false;
  byId('verdict').className = comparison.verdict;
  byId('verdict').append(element('b', '', comparison.verdict),
                         element('div', 'summary', `${comparison.summary}.`),
                         element('div', 'faint', comparison.reason),
                         element('div', 'faint', picturesRemark(comparison.pictures)));
  showWarnings('comparison-warnings', comparison.warnings);
  const sides = [comparison.base, comparison.new].map(side => tableRow(SIDE_COLUMNS, side));
  byId('sides').append(plainTable(SIDE_COLUMNS, sides));
  showRuns(comparison);
  showCulprits(comparison);
  byId('shown-run').textContent = `The most typical new run, with its warm-up: ${facts.path}`;
  byId('shown-run').hidden = false;
}
