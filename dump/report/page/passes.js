/* What each pass draws into, so that its name can be recognised wherever the page gives it. */
/* global element */
/* exported learnTargets, targetOf, passName, describedName */

const targetsByLabel = new Map();

/* A label that stands for passes with different targets gets none. */
function learnTargets({name, is_pass: isPass, target = '', children}) {
  if (!isPass) return;
  targetsByLabel.set(name, (targetsByLabel.get(name) ?? target) === target ? target : '');
  children.forEach(learnTargets);
}

function targetOf(label) {
  return targetsByLabel.get(label) ?? '';
}

function passName(label, target = targetOf(label)) {
  return element('span', '', label ?? '–', element('span', 'faint', target ? ` ${target}` : ''));
}

/* For a table's cell, where a pass has its target and programs on lines below. */
function describedName(name, {target, programs}) {
  const lines = [target, programs?.join(', ')].filter(Boolean);
  return element('span', '', name, ...lines.map(line => element('div', 'faint', line)));
}
