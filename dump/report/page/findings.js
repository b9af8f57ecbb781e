/* What the page says first: the answers, and how far they can be believed. */
/* global byId, element, asDuration, asPercent, plural, passName */
/* exported showFindings */

const MOST_FINDINGS_OF_A_KIND = 3;
const CROWDED_PERCENT = 10;
const GPU_MODES_BY_UNIT = {call: ['draw', 'isolate'], pass: ['pass'], frame: ['frame']};

function frameLink({frame, first, last}) {
  const link = element('a', '', first === last ? `Frame ${frame}` : `Frames ${first} to ${last}`);
  link.href = `#frame=${frame}`;
  return link;
}

function limitFindings({why, facts}) {
  const passes = why.passes.slice(0, MOST_FINDINGS_OF_A_KIND).map(pass => element(
      'li', '', passName(pass.name, pass.target), `: ${asDuration(pass.time_ns)} a frame`,
      pass.bound === 'unclear' ? '' : `, ${pass.bound}-bound`));
  return [why.explanation, element('ul', '', ...passes),
          element('span', 'faint', 'This is what the recording shows, and is not proven: ',
                  element('code', '', 'tracedump why'), ' tests it by experiment',
                  ['calls', 'frames'].includes(facts.mode) ? ', given a full recording.' : '.')];
}

function stutterFindings(hitches) {
  if (!hitches.length) return ['None were found.'];
  return hitches.slice(0, MOST_FINDINGS_OF_A_KIND).map(hitch => element(
      'span', '', hitch.frame === null ? `Call ${hitch.call}` : frameLink(hitch),
      ` took ${asDuration(hitch.frameNs)}, typically ${asDuration(hitch.typicalNs)}`,
      hitch.first === hitch.last ? ': ' : ` each. In frame ${hitch.frame}: `,
      hitch.explanation));
}

function adviceFindings({advice, facts}) {
  if (facts.mode === 'frames') return ['This trace holds only the swaps, so there is none.'];
  if (!advice.found) return [`No needless work was found in ${plural(advice.frames, 'frame')}.`];
  const lines = advice.findings.map(({advice: text, cost_ns: cost, call, site}) => element(
      'span', '', text, element('span', 'faint',
                                (cost === null ? '' : ` It cost ${asDuration(cost)} in all.`) +
                                ` First at call ${call}${site ? `, from ${site}` : ''}.`)));
  const more = advice.found - lines.length;
  return more ? [...lines, `tracedump advise lists ${more} more.`] : lines;
}

function gpuTrust({total, summary, facts, gpu_misleads: misleads}) {
  if (total.gpu_ns === null && summary.gpu_ns === null)
    return 'GPU times were not measured, so the tables leave their columns out.';
  if (misleads) return 'GPU times cannot be taken at face value: see the warnings.';
  const units = Object.keys(GPU_MODES_BY_UNIT).filter(
      unit => GPU_MODES_BY_UNIT[unit].some(mode => facts.gpu_modes.includes(mode)));
  const taken = new Intl.ListFormat('en-GB').format(units.map(unit => `by ${unit}`));
  return `GPU times${taken && `, taken ${taken},`} pass the checks against the frames’ times.` +
      (units.some(unit => unit !== 'call') ?
        ' Those of a pass or a frame include any time that the GPU stood idle in it.' : '');
}

function crowding({preempted_ns: waitNs, mean_ns: frameNs}) {
  const percent = 100 * waitNs / frameNs;
  return percent >= CROWDED_PERCENT &&
      `The program waited for a core for ${asPercent(percent)} of the mean frame, so its times ` +
      'are longer than on a machine with cores to spare.';
}

function trustFindings(data) {
  const {facts, total, warnings} = data;
  if (total.wall_ns === null) return ['This trace has no times; tracereplay --profile gives some.'];
  const own = facts.tracer_ns !== null && facts.duration_ns &&
      `The tracer took ${asPercent(100 * facts.tracer_ns / facts.duration_ns)} of the run, ` +
      'which is shown apart from the program’s and GL’s time.';
  return [gpuTrust(data), crowding(data.summary), own,
          warnings.length && `Mind the warning${warnings.length > 1 ? 's' : ''} above.`,
          'A dash in a table means “not measured”, as for a call that does no GPU work.'];
}

function showFindings(data, stutters) {
  const findings = [
    ['What limits the frame', limitFindings(data)],
    ['Worst stutters', stutterFindings(stutters)],
    ['Top advice', adviceFindings(data)],
    ['Can it be believed?', [trustFindings(data).filter(Boolean).join(' ')]],
  ];
  for (const [title, lines] of findings) {
    byId('findings').append(element('dt', '', title),
                            element('dd', '', ...lines.map(line => element('div', '', line))));
  }
}
