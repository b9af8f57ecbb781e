/* Figures as text. null is "not measured". */
/* exported asDuration, asTick, asMs, asCount, asBytes, asPercent, signed, plural, roundStep */

function scaled(value, units, factor) {
  if (value === null) return '–';
  let unit = 0;
  while (value >= 999.5 && unit < units.length - 1) {
    value /= factor;
    unit++;
  }
  const decimals = unit === 0 || value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
  return `${value.toFixed(decimals)} ${units[unit]}`;
}

function asDuration(ns) {
  if (ns < 120e9) return scaled(ns, ['ns', 'us', 'ms', 's'], 1000);
  const seconds = Math.round(ns / 1e9);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

function asTick(ns) {
  return ns ? asDuration(ns).replace(/(\.\d*[1-9])0+ |\.0+ /, '$1 ') : '0';
}

function asBytes(bytes) {
  return scaled(bytes, ['B', 'KiB', 'MiB', 'GiB', 'TiB'], 1024);
}

const MS_FORMAT = new Intl.NumberFormat('en', {minimumFractionDigits: 3});
const COUNT_FORMAT = new Intl.NumberFormat('en', {maximumFractionDigits: 0});

function asMs(ns) {
  if (ns === null) return '–';
  return ns > 0 && ns < 500 ? '<0.001' : MS_FORMAT.format(ns / 1e6);
}

function asCount(count) {
  return count === null ? '–' : COUNT_FORMAT.format(count);
}

function asPercent(percent) {
  return percent === null ? '–' : `${percent.toFixed(1)}%`;
}

function signed(format, value) {
  if (value === null) return '–';
  return (value < 0 ? '−' : '+') + format(Math.abs(value));
}

function plural(count, one, many = `${one}s`) {
  return `${asCount(count)} ${count === 1 ? one : many}`;
}

/* The least of 1, 2 and 5 times a power of ten that is not below the value. */
function roundStep(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 5, 10].find(factor => factor * power >= value);
}
