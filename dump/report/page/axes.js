/* A canvas with frame numbers along it and times up it, which the pointer zooms and pans. */
/* global element, colour, roundStep, asTick, asCount */
/* exported FrameAxes */

const AXIS_MARGINS = {left: 66, right: 5, top: 0, bottom: 20};
const CLICK_PIXELS = 3;
const TICK_PIXELS = {x: 90, y: 45};

class FrameAxes {
  /* A range is [first, last], in whole frames. onZoom follows each change; onClick gets x and y. */
  constructor(node, whole, {onZoom, onClick}) {
    this.node = node;
    this.whole = this.range = whole;
    this.ceiling = 1;
    this.onZoom = onZoom;
    this.canvas = element('canvas');
    this.band = element('div', 'band');
    this.band.hidden = true;
    node.append(this.canvas, this.band);
    node.onpointerdown = event => event.button === 0 && this.follow(event, onClick);
    node.ondblclick = () => this.zoom(whole);
  }

  get area() {
    const {left, right, top, bottom} = AXIS_MARGINS;
    return {x: left, y: top, w: Math.max(1, this.node.clientWidth - left - right),
            h: this.node.clientHeight - top - bottom};
  }

  get count() {
    return this.range[1] - this.range[0] + 1;
  }

  /* A frame's bar reaches half a frame to each side of its number. */
  toX(number) {
    const {x, w} = this.area;
    return x + w * (number - this.range[0] + 0.5) / this.count;
  }

  frameAt(x) {
    const {area} = this;
    return Math.floor(this.range[0] + this.count * (x - area.x) / area.w);
  }

  toY(ns) {
    const {y, h} = this.area;
    return y + h * (1 - ns / this.ceiling);
  }

  placeOf(event) {
    const box = this.node.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  zoom([first, last]) {
    const clamp = number => Math.max(this.whole[0], Math.min(this.whole[1], number));
    this.range = [clamp(first), clamp(Math.max(first, last))];
    this.onZoom();
  }

  /* Keeps the width, unless another is given. */
  panTo(first, count = this.count) {
    const start = Math.max(this.whole[0], Math.min(first, this.whole[1] - count + 1));
    this.zoom([start, start + count - 1]);
  }

  follow(press, onClick) {
    const [start, y] = this.placeOf(press);
    const [first] = this.range;
    let dragged = false;
    this.node.focus({preventScroll: true});
    this.node.setPointerCapture(press.pointerId);
    this.node.onpointermove = event => {
      const [x] = this.placeOf(event);
      dragged = dragged || Math.abs(x - start) > CLICK_PIXELS;
      if (dragged && press.shiftKey)
        this.panTo(first + Math.round(this.count * (start - x) / this.area.w));
      this.band.hidden = !dragged || press.shiftKey;
      this.band.style.left = `${Math.min(start, x)}px`;
      this.band.style.width = `${Math.abs(x - start)}px`;
    };
    this.node.onpointerup = this.node.onpointercancel = event => {
      this.node.onpointermove = this.node.onpointerup = this.node.onpointercancel = null;
      this.band.hidden = true;
      if (event.type !== 'pointerup') return;
      const [end] = this.placeOf(event);
      if (!dragged) onClick(start, y);
      else if (!press.shiftKey)
        this.zoom([this.frameAt(Math.min(start, end)), this.frameAt(Math.max(start, end))]);
    };
  }

  /* Starts a new picture, and returns a pen that keeps within the axes. */
  begin(ceiling) {
    const {area, canvas} = this;
    this.ceiling = ceiling;
    canvas.width = this.node.clientWidth * devicePixelRatio;
    canvas.height = this.node.clientHeight * devicePixelRatio;
    const pen = canvas.getContext('2d');
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = '11px system-ui, sans-serif';
    pen.textAlign = 'right';
    const stepNs = roundStep(ceiling * TICK_PIXELS.y / area.h);
    for (let ns = 0; this.toY(ns) > area.y + 6; ns += stepNs) {
      pen.fillStyle = colour('line');
      pen.fillRect(area.x, Math.round(this.toY(ns)), area.w, 1);
      pen.fillStyle = colour('faint');
      pen.fillText(asTick(ns), area.x - 6, this.toY(ns) + 4);
    }
    pen.textAlign = 'center';
    const step = Math.max(1, roundStep(this.count * TICK_PIXELS.x / area.w));
    for (let at = Math.ceil(this.range[0] / step) * step; at <= this.range[1]; at += step)
      pen.fillText(asCount(at), this.toX(at), area.y + area.h + 15);
    pen.beginPath();
    pen.rect(area.x, area.y, area.w, area.h);
    pen.clip();
    return pen;
  }
}
