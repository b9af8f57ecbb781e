/* The frames' figures, a column each. series.c describes their packing. */
/* exported FRAME_PARTS, FrameSeries, lowerBound */

/* Where the presenting thread's time went, from the bottom of the stack up. */
const FRAME_PARTS = [
  {key: 'gl_ns', colour: 'gl', name: 'GL calls'},
  {key: 'swap_ns', colour: 'swap', name: 'Swap'},
  {key: 'tracer_ns', colour: 'tracer', name: 'Tracer'},
  {key: 'rest_ns', colour: 'app', name: 'Program'},
];

const FIRST_DIGIT = 63;
const DIGIT_BASE = 32;

function unpackColumn({digits, unit}, count) {
  const values = new Float64Array(count);
  let at = 0;
  let value = 0;
  for (let index = 0; index < count; index++) {
    let folded = 0;
    for (let weight = 1, more = true; more; weight *= DIGIT_BASE) {
      const digit = digits.charCodeAt(at++) - FIRST_DIGIT;
      more = digit >= DIGIT_BASE;
      folded += weight * (digit % DIGIT_BASE);
    }
    value += folded % 2 ? -(folded + 1) / 2 : folded / 2;
    values[index] = value * unit;
  }
  return values;
}

/* The first index below count whose value is not less than the one wanted; or count. */
function lowerBound(count, valueAt, wanted) {
  let low = 0;
  while (low < count) {
    const middle = (low + count) >> 1;
    if (valueAt(middle) < wanted) low = middle + 1;
    else count = middle;
  }
  return low;
}

class FrameSeries {
  constructor(packed) {
    this.count = packed.count;
    this.complete = packed.group === 1;
    this.columns = {};
    for (const [key, column] of Object.entries(packed.columns))
      this.columns[key] = unpackColumn(column, packed.count);
  }

  indexOf(number) {
    return lowerBound(this.count, index => this.columns.number[index], number);
  }

  /* rest_ns is the program's own time, with its GL calls if those were not measured. */
  frame(index) {
    const frame = {index};
    for (const [key, column] of Object.entries(this.columns))
      frame[key] = column[index] < 0 ? null : column[index];
    frame.rest_ns = Math.max(0, frame.frame_ns - frame.gl_ns - frame.swap_ns - frame.tracer_ns);
    return frame;
  }
}
