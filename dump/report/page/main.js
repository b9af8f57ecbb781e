/* Fills the page from its data. */
/* global FramesView, showComparison, drawOverlay, showTops, showTree, showFindings, startTheme */
/* global byId, element, showWarnings, asDuration, asBytes, asCount, plural */
/* global showSteps, showHistory, learnTargets */
/* exported showReport */

function gpuRemark(ns, remark, misleads) {
  if (ns === null) return 'not measured';
  return misleads ? element('span', 'slower', 'unreliable: see above') : remark;
}

function frameTiles({summary, surfaces, hitches_found: hitches, gpu_misleads: misleads}) {
  const rate = summary.fps === null ? '–' : summary.fps.toFixed(summary.fps < 1000 ? 1 : 0);
  const where = surfaces.length > 1 ? ', all surfaces' : '';
  return [
    ['Average', `${rate} fps`, plural(summary.frames, 'frame') + where],
    ['Median frame', asDuration(summary.p50_ns), `mean ${asDuration(summary.mean_ns)}`],
    ['99th percentile', asDuration(summary.p99_ns), `slowest ${asDuration(summary.max_ns)}`],
    ['Hitches', asCount(hitches), 'unusually slow frames'],
    ['GPU a frame', asDuration(summary.gpu_ns), gpuRemark(summary.gpu_ns, 'mean', misleads)],
    ['Calls a frame', asCount(summary.calls),
     summary.draws === null ? 'not recorded' : plural(Math.round(summary.draws), 'draw')],
  ];
}

function framelessTiles({total, facts, gpu_misleads: misleads}) {
  return [
    ['Wall time', asDuration(total.wall_ns), facts.swaps ? 'no timed frames' : 'it never swaps'],
    ['Calls', asCount(total.calls), plural(facts.threads, 'thread')],
    ['CPU in GL calls', asDuration(total.cpu_ns), total.cpu_ns === null ? 'not measured' : 'total'],
    ['GPU', asDuration(total.gpu_ns), gpuRemark(total.gpu_ns, 'total', misleads)],
    ['Moved', asBytes(total.bytes), 'uploaded and read back'],
  ];
}

function showSelection({window, calls}) {
  if (window) byId('selection').append(`This page covers only a part of the trace: ${window}. `);
  if (!calls) return;
  byId('selection').append(`Its tables of calls are filtered by ${calls}; the frames, their ` +
                           'figures and the findings are not.');
  for (const id of ['top', 'passes'])
    byId(id).querySelector('h2').append(element('span', 'faint', ` · filtered by ${calls}`));
}

function showHeadline(data) {
  const {facts} = data;
  const title = facts.program || facts.path;
  document.title = `${title} – glxtrace report`;
  byId('title').append(title);
  byId('driver').append([facts.renderer, facts.version].filter(Boolean).join(' · '));
  showSelection(data.selection);
  showWarnings('warnings', data.warnings);
  const tiles = data.series.count ? frameTiles(data) : framelessTiles(data);
  byId('headline').append(...tiles.map(
      ([name, value, remark]) => element('div', 'tile', name, element('b', '', value), remark)));
}

function showFacts(facts) {
  const rows = [
    ['Trace', `${facts.path}, ${asBytes(facts.bytes)}`],
    ['Holds', `${plural(facts.calls, 'call')} and ${plural(facts.swaps, 'frame')} on ` +
        `${plural(facts.threads, 'thread')}`],
    ['Lasts', facts.duration_ns && asDuration(facts.duration_ns)],
    ['Command', facts.command_line],
    ['Vendor', facts.vendor],
    ['Machine', [facts.cpu, facts.os, facts.kernel].filter(Boolean).join(' · ')],
    ['Origin', facts.origin],
    ['Mode', facts.mode],
    ['GPU timing', facts.gpu_modes.join(', then ')],
    ['Tracer’s own time', facts.tracer_ns && asDuration(facts.tracer_ns)],
    ['Report by', `glxtrace ${facts.made_by}`],
  ];
  for (const [name, value] of rows)
    if (value) byId('facts').append(element('dt', '', name), element('dd', '', value));
}

/* A label's control characters stay spelled out: an override would reverse the figures after it. */
function parseData(text) {
  const hidden = /^\\(?:[nrt]|u(?!003c|fffd))/;
  return JSON.parse(text.replace(/\\(?:u....|.)/g, code => hidden.test(code) ? '\\' + code : code));
}

function showReport() {
  const data = parseData(byId('data').textContent);
  if (data.history) showHistory(data.history, !data.facts);
  if (!data.facts) {
    startTheme(() => {});
    return;
  }
  learnTargets(data.tree);
  showHeadline(data);
  if (data.comparison) showComparison(data);
  const frames = new FramesView(data);
  showFindings(data, frames.hitchList.events);
  if (data.steps) showSteps(data.steps);
  showTops(data.tops);
  showTree(data.tree);
  showFacts(data.facts);

  const redraw = () => {
    frames.redraw();
    if (data.comparison) drawOverlay(data);
  };
  addEventListener('resize', redraw);
  startTheme(redraw);
  frames.followAddress();
}
