/*
 * Tables. A column is {title, key, show, className}, where show(value, row) gives a text or a
 * node, and may be left out for a text.
 */
/* global element, onActivate */
/* exported measuredColumns, tableRow, plainTable, sortableTable */

/* Less those in which no row has a figure. */
function measuredColumns(columns, rows) {
  return columns.filter(({key}) => !rows.length || rows.some(row => row[key] !== null));
}

function tableRow(columns, row) {
  const cell = ({key, show, className}) =>
    element('td', className, show ? show(row[key], row) : row[key] === null ? '–' : row[key]);
  return element('tr', '', ...columns.map(cell));
}

function plainTable(columns, rowNodes) {
  const heads = columns.map(column => element('th', column.className, column.title));
  return element('table', '', element('thead', '', element('tr', '', ...heads)),
                 element('tbody', '', ...rowNodes));
}

/* What was not measured comes last in either direction. */
function compareCells(a, b, direction) {
  if (a === null || b === null) return (a === null) - (b === null);
  return direction * (typeof a === 'string' ? a.localeCompare(b) : a - b);
}

/* decorate(node, row), if given, is called once for each row. */
function sortableTable(allColumns, rows, decorate) {
  const columns = measuredColumns(allColumns, rows);
  const entries = rows.map(row => ({row, node: tableRow(columns, row)}));
  if (decorate) entries.forEach(({node, row}) => decorate(node, row));
  const table = plainTable(columns, entries.map(entry => entry.node));
  const heads = [...table.tHead.rows[0].cells];
  heads.forEach((head, index) => onActivate(head, () => {
    const {key, show} = columns[index];
    const before = head.getAttribute('aria-sort');
    const rising = before ? before === 'descending' : !show || key === 'name';
    heads.forEach(other => other.removeAttribute('aria-sort'));
    head.setAttribute('aria-sort', rising ? 'ascending' : 'descending');
    entries.sort((a, b) => compareCells(a.row[key], b.row[key], rising ? 1 : -1));
    table.tBodies[0].append(...entries.map(entry => entry.node));
  }));
  return table;
}
