/* The chart, the hitches and the chosen frame, which follow each other. */
/* global FRAME_PARTS, FrameSeries, FrameChart, timelineNodes, heaviestTable, drawHistogram */
/* global byId, element, swatch, sortableTable, HitchList, readAddress, writeAddress */
/* global asDuration, asMs, asBytes, asCount, plural */
/* exported FramesView */

function surfaceName(surface) {
  return `0x${surface.toString(16)}`;
}

class FramesView {
  constructor(data) {
    this.data = data;
    this.series = new FrameSeries(data.series);
    this.hitchList = new HitchList(data, !this.series.count ? null : number => {
      this.chooseNumber(number);
      this.reveal();
    });
    const hitches = this.hitchList.worst;
    this.hitches = this.hitchList.byFrame;
    this.timelines = new Map(data.details.timelines.map(timeline => [timeline.frame, timeline]));
    if (!this.series.count) {
      for (const part of [byId('frames'), byId('frame'), byId('distribution').parentNode])
        part.hidden = true;
      byId('frame-columns').className = '';
      return;
    }
    if (data.summary.gl_ns === null) FRAME_PARTS[3].name = 'Program and GL calls';
    this.chart = new FrameChart(this.series, this.hitches, {
      onChoose: index => {
        this.choose(index);
        this.reveal();
      },
      onZoom: () => this.noteView(),
    });
    this.describeChart();
    this.offerSurfaces();
    this.listen();
    this.chooseNumber(hitches.length ? hitches[0].frame : data.summary.slowest_frame);
    this.started = true;
  }

  /* Goes to the frame that the address names, if it names one. */
  followAddress() {
    const {frame, zoom} = readAddress();
    if (!this.chart || frame === null) return;
    this.chart.axes.zoom(zoom || this.chart.axes.whole);
    this.chooseNumber(frame);
    if (this.series.columns.number[this.chosen] !== frame)
      byId('frame-note').prepend(`This page does not hold frame ${frame}. `);
    this.reveal();
    byId('chart').focus({preventScroll: true});
  }

  /* Only once the reader has acted: the address of an untouched page stays as it was given. */
  noteView() {
    if (this.started)
      writeAddress({frame: this.series.columns.number[this.chosen], zoom: this.chart.zoom});
  }

  reveal() {
    byId('frame-head').scrollIntoView({block: 'nearest'});
  }

  redraw() {
    if (!this.chart) return;
    const {summary, histogram} = this.data;
    this.chart.redraw();
    if (histogram.bins.length)
      drawHistogram('distribution', [{colour: 'gl', histogram}],
                    [{name: 'median', ns: summary.p50_ns}, {name: 'p99', ns: summary.p99_ns}]);
  }

  listen() {
    const step = by => this.choose(this.chart.indexAfter(by));
    const keys = {
      'ArrowLeft': () => step(-1),
      'ArrowRight': () => step(1),
      'Home': () => step(-this.series.count),
      'End': () => step(this.series.count),
      '+': () => this.chart.zoomBy(0.5),
      '=': () => this.chart.zoomBy(0.5),
      '-': () => this.chart.zoomBy(2),
    };
    byId('previous-frame').onclick = keys.ArrowLeft;
    byId('next-frame').onclick = keys.ArrowRight;
    byId('chart').onkeydown = byId('frame').onkeydown = byId('hitches').onkeydown = event => {
      if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      keys[event.key]();
    };
    addEventListener('hashchange', () => this.followAddress());
  }

  describeChart() {
    const {summary, series} = this.data;
    const parts = FRAME_PARTS.filter(part => part.key !== 'gl_ns' || summary.gl_ns !== null);
    if (summary.gpu_ns !== null) parts.push({colour: 'gpu', name: 'GPU'});
    byId('gpu-line').parentNode.hidden = summary.gpu_ns === null;
    byId('gpu-line').checked = !this.data.gpu_misleads;
    if (this.hitches.size) parts.push({colour: 'bad', name: 'Hitch'});
    byId('frames-key').append(...parts.map(part => swatch(part.colour, part.name)));
    byId('frames-note').append(
        'Click a frame, drag to zoom, shift-drag to pan; or use ← → Home End + −. Where frames ' +
        'share a bar, it shows the slowest. ',
        series.group === 1 ? 'Where many do, a line gives their mean.' :
          `Of ${plural(summary.frames, 'frame')}, this chart holds every hitch and the slowest ` +
          `of each ${series.group} in a row; the other figures are of them all.`);
  }

  offerSurfaces() {
    const {surfaces} = this.data;
    if (surfaces.length < 2) return;
    const menu = byId('surface');
    menu.hidden = false;
    menu.append(element('option', '', 'All surfaces'),
                ...surfaces.map(({surface}) => element('option', '', surfaceName(surface))));
    menu.onchange = () => {
      this.chart.filter(menu.selectedIndex ? surfaces[menu.selectedIndex - 1].surface : null);
      this.chart.redraw();
    };
    byId('surfaces').append(sortableTable([
      {title: 'Surface', key: 'surface', show: surfaceName, className: 'left'},
      {title: 'Frames', key: 'frames', show: asCount},
      {title: 'Median ms', key: 'p50_ns', show: asMs},
      {title: 'p99 ms', key: 'p99_ns', show: asMs},
    ], surfaces));
  }

  chooseNumber(number) {
    this.choose(Math.min(this.series.indexOf(number), this.series.count - 1));
  }

  choose(index) {
    this.chosen = index;
    const frame = this.series.frame(index);
    this.chart.choose(index);
    this.hitchList.show(frame.number);
    this.showFigures(frame);
    this.showTimeline(frame);
  }

  showFigures(frame) {
    byId('frame-title').textContent = `Frame ${frame.number}: ${asDuration(frame.frame_ns)}`;
    const figures = [
      `at ${(frame.start_ns / 1e9).toFixed(3)} s`,
      this.data.surfaces.length > 1 && `surface ${surfaceName(frame.surface)}`,
      frame.calls !== null && plural(frame.calls, 'call'),
      frame.draws !== null && plural(frame.draws, 'draw'),
      frame.upload_bytes && `${asBytes(frame.upload_bytes)} uploaded`,
      frame.gpu_ns !== null && `GPU ${asDuration(frame.gpu_ns)}`,
    ];
    byId('frame-figures').replaceChildren(
        ...figures.filter(Boolean).map(text => element('span', '', text)));

    const parts = FRAME_PARTS.filter(part => frame[part.key] !== null);
    byId('frame-split').replaceChildren(...parts.map(part => {
      const piece = element('div');
      piece.style.width = `${100 * frame[part.key] / frame.frame_ns}%`;
      piece.style.background = `var(--${part.colour})`;
      return piece;
    }));
    byId('frame-parts').replaceChildren(
        ...parts.map(part => swatch(part.colour, `${part.name} ${asDuration(frame[part.key])}`)));
  }

  showTimeline(frame) {
    const {details} = this.data;
    const timeline = this.timelines.get(frame.number);
    byId('timeline').replaceChildren(...(timeline ? timelineNodes(timeline, frame, details) : []));
    byId('heaviest').replaceChildren(...(timeline ? [heaviestTable(timeline, details)] : []));
    const note = byId('frame-note');
    note.textContent = timeline && timeline.partial ? 'Some threads or contexts did not fit.' : '';
    if (timeline || !this.timelines.size) return;

    const distance = number => Math.abs(number - frame.number);
    const [nearest] = [...this.timelines.keys()].sort((a, b) => distance(a) - distance(b));
    const button = element('button', '', `Show frame ${nearest}`);
    button.onclick = () => this.chooseNumber(nearest);
    note.append(`This page has the timelines of ${plural(this.timelines.size, 'frame')}, hitches ` +
                `first. For this one, run tracedump report --frames ${frame.number}. `, button);
  }
}
