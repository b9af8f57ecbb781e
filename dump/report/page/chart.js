/* Frame times as stacked bars. */
/* global FrameAxes, FRAME_PARTS, lowerBound, byId, colour, swatch, showTooltip, hideTooltip */
/* global asDuration */
/* exported FrameChart */

const BAR_PIXELS = 1.5;
const MARKER_PIXELS = 9;
const FRAMES_FOR_A_MEAN = 4;
/* A narrower bar cannot be aimed at. */
const LEAST_TARGET_PIXELS = 3;

class FrameChart {
  /* hitches maps a frame's number to its hitch; onChoose gets an index into the series. */
  constructor(series, hitches, {onChoose, onZoom}) {
    this.series = series;
    this.hitches = hitches;
    this.chosen = null;
    this.bars = [];
    this.filter(null);
    const numbers = series.columns.number;
    const area = byId('chart');
    this.axes = new FrameAxes(area, [numbers[0], numbers[series.count - 1]], {
      onZoom: () => {
        this.redraw();
        onZoom();
      },
      onClick: (x, y) => this.bars.length && onChoose(this.barAt(x, y).frame.index),
    });
    area.onmousemove = event => this.describe(event);
    area.onmouseleave = hideTooltip;
    byId('unzoom').onclick = () => {
      this.axes.zoom(this.axes.whole);
      area.focus({preventScroll: true});
    };
    byId('full-height').onchange = byId('gpu-line').onchange = () => this.redraw();
  }

  /* The range of frames in view, or null for all. */
  get zoom() {
    const {range, whole} = this.axes;
    return range[0] > whole[0] || range[1] < whole[1] ? range : null;
  }

  /* Shows the frames of one surface, or of all for null. */
  filter(surface) {
    const all = Uint32Array.from({length: this.series.count}, (_, index) => index);
    const surfaces = this.series.columns.surface;
    this.shown = surface === null ? all : all.filter(index => surfaces[index] === surface);
  }

  /* The index that is so many shown frames from the chosen one. */
  indexAfter(steps) {
    const {shown} = this;
    const place = lowerBound(shown.length, at => shown[at], this.chosen);
    const from = shown[place] !== this.chosen && steps > 0 ? place - 1 : place;
    return shown[Math.max(0, Math.min(shown.length - 1, from + steps))];
  }

  /* Pans as little as brings the frame into view. */
  choose(index) {
    this.chosen = index;
    const number = this.series.columns.number[index];
    const [first, last] = this.axes.range;
    this.axes.panTo(first + Math.min(0, number - first) + Math.max(0, number - last));
  }

  /* About the chosen frame. */
  zoomBy(factor) {
    const count = Math.max(1, Math.floor(this.axes.count * factor));
    this.axes.panTo(this.series.columns.number[this.chosen] - (count >> 1), count);
  }

  /* Where frames share a bar it shows a hitch, else the slowest: no spike is averaged away. */
  barsWithin([from, to]) {
    const {number, frame_ns: time} = this.series.columns;
    const slots = Math.max(1, this.axes.area.w / BAR_PIXELS);
    const span = Math.ceil((to - from + 1) / slots);
    const isHitch = index => this.hitches.has(number[index]);
    const outranks = (a, b) => (isHitch(a) - isHitch(b) || time[a] - time[b]) > 0;
    const bars = [];
    let at = lowerBound(this.shown.length, place => number[this.shown[place]], from);
    while (at < this.shown.length && number[this.shown[at]] <= to) {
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
  ceiling() {
    const times = this.bars.map(bar => bar.frame.frame_ns).sort((a, b) => a - b);
    if (!times.length) return 1e6;
    const usual = times[Math.floor((times.length - 1) * 0.9)];
    const tallest = times[times.length - 1];
    return 1.1 * (byId('full-height').checked ? tallest : Math.min(tallest, 3 * usual)) || 1;
  }

  redraw() {
    const {axes} = this;
    const {area} = axes;
    byId('unzoom').disabled = !this.zoom;
    this.bars = this.barsWithin(axes.range);
    for (const bar of this.bars) {
      bar.left = Math.round(axes.toX(bar.from));
      bar.width = Math.max(1, Math.round(axes.toX(bar.to)) - bar.left);
    }
    const pen = axes.begin(this.ceiling());
    this.plotChosen(pen, area);
    this.plotStacks(pen);
    this.plotBreaks(pen, area);
    if (byId('gpu-line').checked) this.plotLine(pen, 'gpu', bar => bar.frame.gpu_ns);
    this.plotLine(pen, 'text', bar => bar.mean);
    this.plotMarkers(pen);
  }

  plotChosen(pen, area) {
    if (this.chosen === null) return;
    const number = this.series.columns.number[this.chosen];
    const x = this.axes.toX(number);
    const width = Math.max(8, this.axes.toX(number + 1) - x);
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
        const bottom = this.axes.toY(below);
        below += frame[part.key];
        const top = Math.max(0, this.axes.toY(below));
        pen.fillStyle = colours[index];
        if (top < bottom) pen.fillRect(left, top, width > 5 ? width - 1 : width, bottom - top);
      });
    }
  }

  /* A gap across a bar shows that it is taller than the chart. */
  plotBreaks(pen, area) {
    pen.fillStyle = colour('card');
    for (const {frame, left, width} of this.bars)
      if (this.axes.toY(frame.frame_ns) < area.y)
        pen.fillRect(left, area.y + MARKER_PIXELS + 3, width, 3);
  }

  plotLine(pen, colourName, heightOf) {
    pen.strokeStyle = colour(colourName);
    pen.lineWidth = 1.5;
    pen.lineJoin = 'round';
    pen.beginPath();
    let joined = false;
    for (const bar of this.bars) {
      const y = this.axes.toY(heightOf(bar));
      if (!joined) pen.moveTo(bar.left, y);
      joined = heightOf(bar) !== null;
      if (joined) pen.lineTo(bar.left + bar.width / 2, y);
    }
    pen.stroke();
  }

  markerTip({frame}) {
    return Math.max(this.axes.area.y + MARKER_PIXELS, this.axes.toY(frame.frame_ns) - 3);
  }

  plotMarkers(pen) {
    pen.fillStyle = colour('bad');
    pen.strokeStyle = colour('card');
    for (const bar of this.bars) {
      if (!this.hitches.has(bar.frame.number)) continue;
      const x = bar.left + bar.width / 2;
      const tip = this.markerTip(bar);
      pen.beginPath();
      pen.moveTo(x, tip);
      pen.lineTo(x - MARKER_PIXELS / 2, tip - MARKER_PIXELS);
      pen.lineTo(x + MARKER_PIXELS / 2, tip - MARKER_PIXELS);
      pen.closePath();
      pen.stroke();
      pen.fill();
    }
  }

  /* The bar at x, or the nearest. A hitch is also taken by its marker, and where bars are thin. */
  barAt(x, y) {
    const distance = bar => {
      const outside = Math.max(bar.left - x, x - (bar.left + bar.width - 0.01), 0);
      const attracts = this.hitches.has(bar.frame.number) &&
          (bar.width < LEAST_TARGET_PIXELS || Math.abs(this.markerTip(bar) - y) < MARKER_PIXELS);
      return attracts && outside < (MARKER_PIXELS - bar.width) / 2 ? outside - MARKER_PIXELS :
                                                                     outside;
    };
    return this.bars.reduce((best, bar) => (distance(bar) < distance(best) ? bar : best),
                            this.bars[0]);
  }

  describe(event) {
    const bar = this.barAt(...this.axes.placeOf(event));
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
