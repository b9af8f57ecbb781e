/* The list of hitches, and what is known of the chosen one. */
/* global byId, element, onActivate, sortableTable, asDuration, asCount, plural */
/* exported HitchList */

const MOST_HITCH_ROWS = 300;
const MOST_MARKS = 100;

function eventCause(explanation, {first, last, frames}) {
  if (first === last) return explanation;
  return `A burst of ${plural(frames, 'frame')}, ${first} to ${last}. ${explanation}`;
}

function readHitch([frame, call, frameNs, typicalNs, cause, explanation, usage, stack], places) {
  return {frame, call, frameNs, typicalNs, cause, usage,
          explanation: explanation || `Cause: ${cause}`,
          stack: (stack || []).map(place => places[place])};
}

function usageWords([runningNs, preemptedNs, blockedNs, pageFaults]) {
  return [`The thread ran for ${asDuration(runningNs)}`,
          preemptedNs !== null && `waited for a core for ${asDuration(preemptedNs)}`,
          blockedNs !== null && `was blocked for ${asDuration(blockedNs)}`,
          `and took ${plural(pageFaults, 'page fault')}.`].filter(Boolean).join(', ');
}

class HitchList {
  /* onChoose gets a frame's number; it is null where there are no frames to choose from. */
  constructor(data, onChoose) {
    this.marks = data.marks;
    this.onChoose = onChoose;
    this.worst = data.hitches.map(hitch => readHitch(hitch, data.stack_places))
        .sort((a, b) => b.frameNs - a.frameNs);
    this.byFrame = new Map(this.worst.map(hitch => [hitch.frame, hitch]));
    this.events = this.joinBursts(data.hitch_bursts);
    this.rows = [];
    this.list(data);
    byId('hitch-remarks').append(
        ...data.hitch_remarks.map(text => element('p', 'note', text)),
        ...this.marks.slice(0, MOST_MARKS).map(mark => this.markLine(mark)));
  }

  markLine({frame, time_ns: timeNs, text}) {
    const line = element('p', 'note', `Mark “${text}” at ${asDuration(timeNs)}`);
    if (frame === null || !this.onChoose) return line;
    const link = element('a', '', `frame ${frame}`);
    link.href = `#frame=${frame}`;
    line.append(', ', link);
    return line;
  }

  /* A burst has one row, that of the frame that stands for it. */
  joinBursts(bursts) {
    const burstOf = ({frame}) => bursts.find(([first, last]) => frame >= first && frame <= last);
    const rows = [];
    for (const hitch of this.worst) {
      if (rows.length > MOST_HITCH_ROWS) break;
      const burst = burstOf(hitch);
      if (!burst) {
        rows.push({...hitch, first: hitch.frame, last: hitch.frame});
        continue;
      }
      const [first, last, frames, durationNs, causeFrame] = burst;
      if (causeFrame === hitch.frame)
        rows.push({...hitch, first, last, frames, frameNs: durationNs});
    }
    return rows.sort((a, b) => b.frameNs - a.frameNs);
  }

  list({hitches_found: found}) {
    if (!found) {
      byId('hitches-note').append('None were found.');
      return;
    }
    const listed = this.events.slice(0, MOST_HITCH_ROWS);
    if (listed.length < this.events.length || this.worst.length < found)
      byId('hitches-note').append(`The worst ${listed.length} of ${asCount(found)}.`);
    const byFrame = listed[0].frame !== null;
    byId('hitches').append(sortableTable([
      {title: byFrame ? 'Frame' : 'Call', key: byFrame ? 'first' : 'call', show: asCount},
      {title: 'Time', key: 'frameNs', show: asDuration},
      {title: 'Typical', key: 'typicalNs', show: asDuration},
      {title: 'Why', key: 'explanation', show: eventCause, className: 'wide'},
    ], listed, (node, event) => {
      if (!this.onChoose) return;
      this.rows = [...this.rows.filter(row => row.event !== event), {node, event}];
      onActivate(node, () => this.onChoose(event.frame));
    }));
  }

  show(number) {
    for (const {node, event} of this.rows)
      node.classList.toggle('chosen', number >= event.first && number <= event.last);
    const hitch = this.byFrame.get(number);
    const mark = this.marks.filter(({frame}) => frame !== null && frame <= number).pop();
    byId('frame-cause').textContent = hitch ? hitch.explanation : '';
    byId('frame-thread').replaceChildren(...[
      mark && element('p', 'note',
                      `${mark.frame === number ? 'At' : 'After'} mark “${mark.text}”.`),
      hitch && hitch.usage && element('p', 'note', usageWords(hitch.usage)),
      hitch && hitch.stack.length && element('pre', 'stack', hitch.stack.join('\n')),
    ].filter(Boolean));
  }
}
