/* One frame, draw by draw. A target's picture is put together from what each draw changed. */
/* global byId, element, onActivate, plainTable, tableRow, measuredColumns */
/* global asDuration, asCount, plural, passName */
/* exported showSteps */

const STEP_COLUMNS = [
  {title: 'Call', key: 'call', show: String},
  {title: 'Function', key: 'name', className: 'left'},
  {title: 'Program', key: 'programName', className: 'wide'},
  {title: 'Pixels', key: 'pixels', show: count => asCount(count)},
  {title: 'CPU', key: 'cpu_ns', show: ns => asDuration(ns)},
  {title: 'GPU', key: 'gpu_ns', show: ns => asDuration(ns)},
];
const CHANGE_COLUMNS = [
  {title: 'Changed', key: 0, className: 'left'},
  {title: 'From', key: 1, className: 'left faint', show: text => text.replaceAll(',', ', ')},
  {title: 'To', key: 2, className: 'left', show: text => text.replaceAll(',', ', ')},
];

function decodePicture(holder) {
  holder.bitmap = holder.bitmap || createImageBitmap(
      new Blob([Uint8Array.from(atob(holder.png), letter => letter.charCodeAt(0))]));
  return holder.bitmap;
}

function describeImage(image) {
  const kind = image.target === 'GL_RENDERBUFFER' ? 'renderbuffer' : 'texture';
  const owner = image.id ? `${kind} ${image.id}` : 'the window';
  return [image.label ? `${owner} “${image.label}”` : owner, image.format,
          image.width && `${image.width}×${image.height}`, image.problem]
      .filter(Boolean).join(', ');
}

class StepsView {
  constructor(data) {
    this.data = data;
    this.thumbnails = new Map();
    this.starts = new Map();
    this.painting = Promise.resolve();
    const images = [];
    const resolve = image => {
      if (typeof image === 'number') return images[image];
      if (image) images.push(image);
      if (image?.png) this.thumbnails.set(image.thumbnail, image);
      return image;
    };
    for (const preview of data.first_looks) if (preview) this.starts.set(preview.target, preview);
    for (const step of data.items) {
      step.target = resolve(step.target);
      step.textures = (step.textures ?? []).map(resolve).filter(Boolean);
      step.programName = data.programs[step.program] ?? '';
      step.pixels = step.preview?.pixels ?? null;
      if (step.preview?.width) this.starts.set(step.preview.target, step.preview);
    }
    this.list();
  }

  passRow(columns, steps) {
    const sum = key => steps.every(step => step[key] === null) ? null :
      steps.reduce((total, step) => total + step[key], 0);
    const name = this.data.passes[steps[0].pass] ?? 'In no pass';
    const figures = columns.slice(3);
    const row = tableRow(figures, {pixels: sum('pixels'), cpu_ns: sum('cpu_ns'),
                                   gpu_ns: sum('gpu_ns')});
    const title = element('td', 'wide', passName(name),
                          element('span', 'faint', ` · ${plural(steps.length, 'call')}`));
    title.colSpan = 3;
    row.prepend(title);
    row.className = 'pass';
    row.onclick = () => this.choose(steps.at(-1).index);
    return row;
  }

  list() {
    const {items} = this.data;
    const columns = measuredColumns(STEP_COLUMNS, items);
    const passes = [];
    items.forEach((step, index) => {
      step.index = index;
      step.row = tableRow(columns, step);
      onActivate(step.row, () => this.choose(index));
      step.row.tabIndex = -1;
      if (!index || step.pass !== items[index - 1].pass) passes.push([]);
      passes.at(-1).push(step);
    });
    const table = plainTable(columns, []);
    for (const steps of passes) {
      table.tBodies[0].append(this.passRow(columns, steps));
      for (const step of steps) table.tBodies[0].append(step.row);
    }
    byId('step-list').append(table);
  }

  /* Going forward on one target adds to what is there. */
  async paint(step) {
    if (step !== this.step || !step.preview) return;
    const {target} = step.preview;
    const start = this.starts.get(target) ?? {width: 1, height: 1};
    const goesOn = this.painted?.preview.target === target && this.painted.index <= step.index;
    const previews = this.data.items.slice(goesOn ? this.painted.index + 1 : 0, step.index + 1)
        .map(other => other.preview).filter(preview => preview?.target === target);
    if (!goesOn) previews.unshift(start);
    const patches = previews.filter(preview => preview.png);
    const bitmaps = await Promise.all(patches.map(decodePicture));
    const canvas = byId('step-picture');
    const mark = byId('step-mark');
    if (!goesOn) {
      Object.assign(canvas, {width: start.width, height: start.height});
      this.isCoarse = false;
    }
    patches.forEach(({box}, i) => canvas.getContext('2d').drawImage(bitmaps[i], ...box));
    if (previews.some(preview => preview.coarseness > 1)) this.isCoarse = true;
    Object.assign(mark, {width: start.width, height: start.height});
    if (step.preview.png && step.pixels) {
      const pen = mark.getContext('2d');
      pen.drawImage(await decodePicture(step.preview), ...step.preview.box);
      pen.globalCompositeOperation = 'source-in';
      pen.fillStyle = '#ff2bd6';
      pen.fillRect(0, 0, mark.width, mark.height);
    }
    byId('step-coarse').hidden = !this.isCoarse;
    canvas.setAttribute('data-call', step.call);
    this.painted = step;
  }

  textureCard(image) {
    const canvas = element('canvas');
    const holder = this.thumbnails.get(image.thumbnail);
    canvas.hidden = !holder;
    if (holder) decodePicture(holder).then(bitmap => {
      Object.assign(canvas, {width: bitmap.width, height: bitmap.height});
      canvas.getContext('2d').drawImage(bitmap, 0, 0);
    });
    return element('figure', '', canvas, element('figcaption', '',
        element('b', '', `Unit ${image.unit} `), image.target, element('br'),
        describeImage(image)));
  }

  choose(index, scrolls) {
    const step = this.data.items[index];
    if (!step) return;
    this.step?.row.classList.remove('chosen');
    this.step = step;
    step.row.classList.add('chosen');
    const list = byId('step-list');
    const below = step.row.offsetTop - list.scrollTop;
    if (scrolls && (below < 30 || below > list.clientHeight - 30))
      list.scrollTop = step.row.offsetTop - list.clientHeight / 2;
    byId('step-slider').value = index;
    byId('step-title').replaceChildren(`Call ${step.call} ${step.name}`, element('span', 'faint',
        step.programName && ` · program ${step.programName}`));
    const changed = step.pixels === null ? '' : `; ${plural(step.pixels, 'pixel')} changed`;
    byId('step-target').replaceChildren(step.error ? `No state: ${step.error}.` : step.target ?
      `${step.target.point} of ${describeImage(step.target)}${changed}` : 'It has no picture.');
    byId('step-pictures').hidden = !step.preview;
    byId('step-textures').replaceChildren(...step.textures.map(image => this.textureCard(image)));
    const rows = (step.changes ?? []).map(change => tableRow(CHANGE_COLUMNS, change));
    byId('step-changes').replaceChildren(rows.length ? plainTable(CHANGE_COLUMNS, rows) : '');
    const more = step.more ? `${plural(step.more, 'more change')} did not fit. ` : '';
    byId('step-note').replaceChildren(
        `${more}For all of its state: tracedump state FILE --call ${step.call} --images DIR`);
    this.painting = this.painting.then(() => this.paint(step));
  }
}

function showSteps(data) {
  const {items} = data;
  byId('steps').hidden = false;
  byId('steps-title').append(`Frame ${data.frame}, draw by draw`);
  byId('steps-note').append(
      !items.length ? 'This frame draws nothing.' :
        `Times are the recording’s; pictures and state are of a replay on ${data.renderer}.`,
      data.left_out ? ` The last ${plural(data.left_out, 'draw')} did not fit.` : '');
  byId('steps-body').hidden = byId('steps-controls').hidden = !items.length;
  if (!items.length) return;
  const view = new StepsView(data);
  const slider = byId('step-slider');
  slider.max = items.length - 1;
  slider.oninput = () => view.choose(Number(slider.value), true);
  byId('step-marks').onchange = event => byId('step-mark').hidden = !event.target.checked;
  byId('step-list').onkeydown = event => {
    const {index} = view.step;
    const next = {ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: items.length - 1};
    if (!(event.key in next)) return;
    event.preventDefault();
    view.choose(next[event.key], true);
  };
  view.choose(items.length - 1, true);
}
