/* Each workload's results over time, with the steps and the drift that were found in them. */
/* global byId, element, withTooltip, asDuration, plural, roundStep */
/* exported showHistory */

const PLOT = {width: 1000, height: 170, left: 56, right: 12, top: 10, bottom: 24};

function shape(tag, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function asChange(percent) {
  return `${percent < 0 ? '' : '+'}${percent.toFixed(1)}%`;
}

function historyScales(results) {
  const levels = results.flatMap(result => [result.level_percent, result.fitted_percent]);
  const low = Math.min(0, ...levels) - 1;
  const high = Math.max(0, ...levels) + 1;
  const {width, height, left, right, top, bottom} = PLOT;
  return {
    low, high,
    toX: index => left + (width - left - right) * (index + 0.5) / results.length,
    toY: percent => top + (height - top - bottom) * (high - percent) / (high - low),
  };
}

function historyAxes(results, {low, high, toX, toY}) {
  const label = (x, y, anchor, text) => shape(
      'text', {x, y, 'text-anchor': anchor, 'font-size': 11, fill: 'var(--faint)'}, text);
  const parts = [];
  const step = roundStep((high - low) / 5);
  for (let percent = Math.ceil(low / step) * step; percent <= high; percent += step) {
    const y = toY(percent);
    parts.push(shape('line', {x1: PLOT.left, x2: PLOT.width, y1: y, y2: y, stroke: 'var(--line)'}),
               label(PLOT.left - 6, y + 4, 'end', asChange(percent)));
  }
  const every = Math.ceil(results.length / 8);
  for (let index = Math.floor(every / 2); index < results.length; index += every)
    parts.push(label(toX(index), PLOT.height - 6, 'middle', results[index].date.slice(0, 10)));
  return parts;
}

function historyPlot({results, steps}) {
  const scales = historyScales(results);
  const {toX, toY} = scales;
  const fit = results.map((result, index) => `${toX(index)},${toY(result.fitted_percent)}`);
  const marks = steps.map(({index, change_percent: change}) => shape('line', {
    class: 'step', x1: toX(index - 0.5), x2: toX(index - 0.5), y1: PLOT.top,
    y2: PLOT.height - PLOT.bottom, 'stroke-dasharray': '4 3',
    stroke: change > 0 ? 'var(--bad)' : 'var(--good)'}));
  const dots = results.map((result, index) => withTooltip(
      shape('circle', {cx: toX(index), cy: toY(result.level_percent), fill: 'var(--gl)',
                       r: results.length > 200 ? 2 : 3.5}),
      `${asChange(result.change_percent)} against its base`,
      ...[result.date, asDuration(result.time_ns), result.name, result.version, result.build_id,
          result.machine].filter(Boolean)));
  return shape('svg', {viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: 'img'},
               ...historyAxes(results, scales), ...marks,
               shape('polyline', {points: fit.join(' '), fill: 'none', stroke: 'var(--gpu)',
                                  'stroke-width': 2}),
               ...dots);
}

function historyFindings(steps, drift, whose) {
  const texts = steps.map(step => `A step of ${asChange(step.change_percent)}${whose} at ` +
      `${step.date}${step.confirmed ? '' : ', which only one result shows yet'}.`);
  return drift === null ? texts : [...texts, `A drift of ${asChange(drift)}${whose}.`];
}

/* If it is alone, the page has no trace to show. */
function showHistory({workloads, threshold_percent: threshold}, isAlone) {
  if (isAlone) {
    byId('title').append('Speed over time');
    for (const part of document.querySelectorAll('header ~ *')) part.hidden = true;
  }
  const section = element('section');
  section.id = 'history';
  byId('comparison').after(section);
  for (const workload of workloads) {
    const findings = historyFindings(workload.steps, workload.drift_percent, '');
    if (!findings.length) findings.push(`No step or drift of ${threshold}% stands out.`);
    findings.push(...historyFindings(workload.time_steps, workload.time_drift_percent,
                                     ' in both sides’ time'));
    const base = workload.base_driver !== workload.driver && workload.base_driver;
    const title = [['', workload.name], [' on ', workload.driver], [' as ', workload.series],
        [' against ', base]].filter(([, text]) => text).flat().join('');
    const count = plural(workload.results.length, 'result');
    section.append(
        element('h2', '', title, element('span', 'faint', ` · ${count}, against the first base`)),
        historyPlot(workload), element('p', 'note', findings.join(' ')));
  }
}
