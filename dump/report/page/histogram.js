/* Distributions of frame times on a logarithmic axis. report/histogram.h describes the bins. */
/* global byId, element, colour, swatch, showTooltip, hideTooltip */
/* global asDuration, asTick, asPercent, plural */
/* exported drawHistogram */

const MOST_BARS = 100;
const AXIS_PIXELS = 20;
const MARK_PIXELS = 16;

/* Merges the bins of all the sets into the same bars. */
function histogramBars(sets) {
  const bins = sets.flatMap(set => set.histogram.bins.map(([bin]) => bin));
  const low = Math.min(...bins);
  const high = Math.max(...bins);
  const merged = Math.ceil((high - low + 1) / MOST_BARS);
  const count = Math.max(MOST_BARS / 4, Math.floor((high - low) / merged) + 5);
  const first = Math.floor((low + high - (count - 1) * merged) / 2);
  const perOctave = sets[0].histogram.bins_per_octave;
  const layers = sets.map(set => {
    const frames = new Array(count).fill(0);
    for (const [bin, inBin] of set.histogram.bins)
      frames[Math.floor((bin - first) / merged)] += inBin;
    return {...set, frames, total: frames.reduce((sum, inBar) => sum + inBar)};
  });
  return {
    count,
    layers,
    timeAt: bar => 2 ** ((first + bar * merged) / perOctave),
    barAt: ns => (Math.log2(ns) * perOctave - first) / merged,
  };
}

function drawBars(pen, bars, width, height) {
  const tallest = Math.max(...bars.layers.map(layer => Math.max(...layer.frames) / layer.total));
  const step = width / bars.count;
  pen.globalAlpha = bars.layers.length > 1 ? 0.65 : 1;
  for (const layer of bars.layers) {
    pen.fillStyle = colour(layer.colour);
    layer.frames.forEach((frames, bar) => {
      /* A single frame among a million still shows. */
      const size = Math.max(3, (height - 2 * MARK_PIXELS) * frames / layer.total / tallest);
      if (frames) pen.fillRect(bar * step, height - size, Math.max(1, step - 1), size);
    });
  }
  pen.globalAlpha = 1;
}

function drawTimeAxis(pen, bars, width, height) {
  pen.fillStyle = colour('line');
  pen.fillRect(0, height, width, 1);
  pen.fillStyle = colour('faint');
  pen.textAlign = 'center';
  const ticks = Math.floor(width / 80);
  const ratio = bars.timeAt(bars.count) / bars.timeAt(0);
  const figures = ratio > 20 * ticks ? 1 : ratio > 2 ? 2 : 3;
  for (let tick = 0; tick < ticks; tick++) {
    const ns = Number(bars.timeAt(bars.count * (tick + 0.5) / ticks).toPrecision(figures));
    const x = width * bars.barAt(ns) / bars.count;
    pen.fillRect(x, height, 1, 4);
    pen.fillText(asTick(ns), x, height + 16);
  }
}

function drawMarks(pen, bars, marks, width, height) {
  pen.fillStyle = colour('faint');
  marks.forEach(({name, ns}, index) => {
    const x = Math.round(width * bars.barAt(ns) / bars.count);
    const flipped = x > width - 120;
    pen.fillRect(x, index * MARK_PIXELS, 1, height - index * MARK_PIXELS);
    pen.textAlign = flipped ? 'right' : 'left';
    pen.fillText(`${name} ${asDuration(ns)}`, x + (flipped ? -4 : 5), index * MARK_PIXELS + 10);
  });
}

/* A set is {name, colour, histogram}, and a mark {name, ns}. */
function drawHistogram(id, sets, marks) {
  const canvas = element('canvas');
  const key = sets.length > 1 ? sets.map(set => swatch(set.colour, set.name)) : [];
  byId(id).replaceChildren(canvas, element('div', 'key', ...key));
  const {clientWidth: width, clientHeight: height} = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext('2d');
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = '11px system-ui, sans-serif';

  const bars = histogramBars(sets);
  drawBars(pen, bars, width, height - AXIS_PIXELS);
  drawTimeAxis(pen, bars, width, height - AXIS_PIXELS);
  drawMarks(pen, bars, marks, width, height - AXIS_PIXELS);

  canvas.onmouseleave = hideTooltip;
  canvas.onmousemove = event => {
    const bar = Math.floor(bars.count * Math.max(0, event.offsetX) / (width + 1));
    const line = ({colour: shade, frames, total}) =>
      swatch(shade, `${plural(frames[bar], 'frame')}, ${asPercent(100 * frames[bar] / total)}`);
    showTooltip(event, `${asDuration(bars.timeAt(bar))} to ${asDuration(bars.timeAt(bar + 1))}`,
                ...bars.layers.map(line));
  };
}
