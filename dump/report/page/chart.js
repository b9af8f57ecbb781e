/* Frame times as stacked bars. dygraphs gives the axes, zooming and panning. */
/* global Dygraph, FRAME_PARTS, lowerBound, byId, colour, swatch, showTooltip, hideTooltip */
/* global asDuration, asTick, asCount */
/* exported FrameChart */

const BAR_PIXELS = 1.5;
const MARKER_PIXELS = 9;
const FRAMES_FOR_A_MEAN = 4;

class FrameChart {
  /* hitches maps a frame's number to its hitch; onChoose gets an index into the series. */
  constructor(series, hitches, onChoose) {
    this.series = series;
    this.hitches = hitches;
    this.chosen = null;
    this.filter(null);
    const numbers = series.columns.number;
    this.whole = [numbers[0] - 0.5, numbers[series.count - 1] + 0.5];
    this.graph = new Dygraph(byId('chart'), this.whole.map(x => [x, 0]), this.options());
    this.listen(onChoose);
    this.redraw();
  }

  options() {
    return {
      labels: ['frame', 'time'],
      legend: 'never',
      highlightCircleSize: 0,
      panEdgeFraction: 1e-9,
      plotter: event => this.plot(event),
      interactionModel: {...Dygraph.defaultInteractionModel, dblclick: () => this.zoom(this.whole)},
      zoomCallback: () => this.redraw(),
      axes: {
        x: {drawGrid: false, axisLabelFormatter: x => (Number.isInteger(x) ? asCount(x) : '')},
        y: {axisLabelWidth: 56, axisLabelFormatter: asTick},
      },
    };
  }

  listen(onChoose) {
    const area = byId('chart');
    let pressed = null;
    area.addEventListener('mousedown', event => (pressed = event), true);
    area.onclick = event => {
      const dragged = pressed &&
          Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > 2;
      const bar = this.barAt(event);
      if (bar && !dragged) onChoose(bar.frame.index);
    };
    area.onmousemove = event => this.describe(event);
    area.onmouseleave = hideTooltip;
    byId('unzoom').onclick = () => this.zoom(this.whole);
    byId('full-height').onchange = byId('gpu-line').onchange =  () => this.redraw();
  }

  /* Shows the frames of one surface, or of all for null. */
  filter(surface) {
    const all = Uint32Array.from({length: this.series.count}, (_, index) => index);
    const surfaces = this.series.columns.surface;
    this.shown = surface === null ? all : all.filter(index => surfaces[index] === surface);
  }

  zoom(range) {
    this.graph.updateOptions({dateWindow: range}, true);
    this.redraw(range);
  }

  choose(index) {
    this.chosen = index;
    const number = this.series.columns.number[index];
    const [from, to] = this.graph.xAxisRange();
    const start = Math.max(this.whole[0], Math.min(number - (to - from) / 2,
                                                   this.whole[1] - (to - from)));
    this.zoom(number < from || number > to ? [start, start + to - from] : [from, to]);
  }

  /* Where frames share a bar it shows a hitch, else the slowest: no spike is averaged away. */
  barsWithin([from, to]) {
    const {number, frame_ns: time} = this.series.columns;
    const slots = Math.max(1, this.graph.getArea().w / BAR_PIXELS);
    const span = Math.ceil((to - from) / slots);
    const isHitch = index => this.hitches.has(number[index]);
    const outranks = (a, b) => (isHitch(a) - isHitch(b) || time[a] - time[b]) > 0;
    const bars = [];
    let at = lowerBound(this.shown.length, place => number[this.shown[place]], from - 0.5);
    while (at < this.shown.length && number[this.shown[at]] <= to + 0.5) {
      let best = this.shown[at];
      const first = number[best] - number[best] % span;
      const begin = at;
      let sum = 0;
      for (; at < this.shown.length && number[this.shown[at]] < first + span; at++) {
        if (outranks(this.shown[at], best)) best = this.shown[at];
        sum += time[this.shown[at]];
      }
      bars.push({
        from: first - 0.5,
        to: first + span - 0.5,
        frame: this.series.frame(best),
        mean: span >= FRAMES_FOR_A_MEAN && this.series.complete ? sum / (at - begin) : null,
      });
    }
    return bars;
  }

  /* One loading frame would flatten all the others, so by default the tallest are cut off. */
  ceiling(range) {
    const times = this.barsWithin(range).map(bar => bar.frame.frame_ns).sort((a, b) => a - b);
    if (!times.length) return 1e6;
    const usual = times[Math.floor((times.length - 1) * 0.9)];
    const tallest = times[times.length - 1];
    return 1.1 * (byId('full-height').checked ? tallest : Math.min(tallest, 3 * usual)) || 1;
  }

  redraw(range = this.graph.xAxisRange()) {
    byId('unzoom').disabled = range[1] - range[0] >= this.whole[1] - this.whole[0];
    this.graph.updateOptions({
      dateWindow: range,
      valueRange: [0, this.ceiling(range)],
      gridLineColor: colour('line'),
      axisLineColor: colour('line'),
    });
  }

  plot({drawingContext: pen, dygraph: graph, plotArea: area}) {
    if (!this.graph) return;
    this.bars = this.barsWithin(graph.xAxisRange());
    for (const bar of this.bars) {
      bar.left = Math.round(graph.toDomXCoord(bar.from));
      bar.width = Math.max(1, Math.round(graph.toDomXCoord(bar.to)) - bar.left);
    }
    this.plotChosen(pen, area);
    this.plotStacks(pen);
    this.plotBreaks(pen, area);
    if (byId('gpu-line').checked) this.plotLine(pen, 'gpu', bar => bar.frame.gpu_ns);
    this.plotLine(pen, 'text', bar => bar.mean);
    this.plotMarkers(pen, area);
  }

  plotChosen(pen, area) {
    if (this.chosen === null) return;
    const number = this.series.columns.number[this.chosen];
    const x = this.graph.toDomXCoord(number);
    const width = Math.max(8, this.graph.toDomXCoord(number + 1) - x);
    pen.fillStyle = colour('chosen');
    pen.fillRect(x - width / 2, area.y, width, area.h);
    pen.fillStyle = colour('faint');
    pen.fillRect(Math.round(x), area.y, 1, area.h);
  }

  plotStacks(pen) {
    const colours = FRAME_PARTS.map(part => colour(part.colour));
    for (const {frame, left, width} of this.bars) {
      let below = 0;
      FRAME_PARTS.forEach((part, index) => {
        const bottom = this.graph.toDomYCoord(below);
        below += frame[part.key];
        const top = Math.max(0, this.graph.toDomYCoord(below));
        pen.fillStyle = colours[index];
        if (top < bottom) pen.fillRect(left, top, width > 5 ? width - 1 : width, bottom - top);
      });
    }
  }

  /* A gap across a bar shows that it is taller than the chart. */
  plotBreaks(pen, area) {
    pen.fillStyle = colour('card');
    for (const {frame, left, width} of this.bars)
      if (this.graph.toDomYCoord(frame.frame_ns) < area.y)
        pen.fillRect(left, area.y + MARKER_PIXELS + 3, width, 3);
  }

  plotLine(pen, colourName, heightOf) {
    pen.strokeStyle = colour(colourName);
    pen.lineWidth = 1.5;
    pen.lineJoin = 'round';
    pen.beginPath();
    let joined = false;
    for (const bar of this.bars) {
      const y = this.graph.toDomYCoord(heightOf(bar));
      if (!joined) pen.moveTo(bar.left, y);
      joined = heightOf(bar) !== null;
      if (joined) pen.lineTo(bar.left + bar.width / 2, y);
    }
    pen.stroke();
  }

  plotMarkers(pen, area) {
    pen.fillStyle = colour('bad');
    pen.strokeStyle = colour('card');
    for (const {frame, left, width} of this.bars) {
      if (!this.hitches.has(frame.number)) continue;
      const x = left + width / 2;
      const tip = Math.max(area.y + MARKER_PIXELS, this.graph.toDomYCoord(frame.frame_ns) - 3);
      pen.beginPath();
      pen.moveTo(x, tip);
      pen.lineTo(x - MARKER_PIXELS / 2, tip - MARKER_PIXELS);
      pen.lineTo(x + MARKER_PIXELS / 2, tip - MARKER_PIXELS);
      pen.closePath();
      pen.stroke();
      pen.fill();
    }
  }

  /* The nearest bar. A hitch draws the pointer from as far as its marker reaches. */
  barAt(event) {
    const x = event.clientX - byId('chart').getBoundingClientRect().left;
    const distance = bar => Math.abs(bar.left + bar.width / 2 - x) -
        (this.hitches.has(bar.frame.number) ? Math.max(0, MARKER_PIXELS - bar.width) : 0);
    return this.bars.reduce((best, bar) => (distance(bar) < distance(best) ? bar : best),
                            this.bars[0]);
  }

  describe(event) {
    const bar = this.barAt(event);
    if (!bar || event.buttons) return hideTooltip();
    const {frame} = bar;
    const lines = [...FRAME_PARTS, {key: 'gpu_ns', colour: 'gpu', name: 'GPU'}]
        .filter(part => frame[part.key] !== null)
        .map(part => swatch(part.colour, `${part.name} ${asDuration(frame[part.key])}`));
    if (this.hitches.has(frame.number))
      lines.push(swatch('bad', this.hitches.get(frame.number).explanation));
    return showTooltip(event, `Frame ${frame.number}: ${asDuration(frame.frame_ns)}`, ...lines);
  }
}
