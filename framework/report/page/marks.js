// How statuses and changes look. Each has a glyph and a pattern, so none rests on its colour.

// `tone` is a class of marks.css, and `hatch` a path in a tile of 6 by 6.
const STATUS_LOOKS = {
  'pass': {glyph: '✓', tone: 'good', hatch: ''},
  'skip': {glyph: '–', tone: 'quiet', hatch: 'M2 3h2'},
  'notrun': {glyph: '○', tone: 'quiet', hatch: 'M0 1.5h6M0 4.5h6'},
  'warn': {glyph: '!', tone: 'wary', hatch: 'M0 3h6'},
  'dmesg-warn': {glyph: 'd!', tone: 'wary', hatch: 'M0 3h6M3 0v6'},
  'fail': {glyph: '✕', tone: 'bad', hatch: 'M-1 7l8-8M-1 1l2-2M5 7l2-2'},
  'dmesg-fail': {glyph: 'd✕', tone: 'bad', hatch: 'M-1-1l8 8M5-1l2 2M-1 5l2 2'},
  'timeout': {glyph: '◷', tone: 'odd', hatch: 'M3 0v6'},
  'crash': {glyph: '✸', tone: 'fatal', hatch: 'M0 0l6 6M6 0l-6 6'},
  'incomplete': {glyph: '…', tone: 'odd', hatch: 'M1 4l2-2 2 2'},
};

// In the order of their weight. "unexpected" is against the baseline, the rest against a run.
const CHANGE_LOOKS = {
  'regression': {glyph: '▼', tone: 'bad', one: 'regression', many: 'regressions'},
  'new problem': {glyph: '+', tone: 'bad', one: 'new problem', many: 'new problems'},
  'unexpected': {glyph: '≠', tone: 'bad', one: 'unexpected', many: 'unexpected'},
  'lost coverage': {glyph: '⊘', tone: 'wary', one: 'lost coverage', many: 'lost coverage'},
  'flake': {glyph: '≈', tone: 'odd', one: 'flake', many: 'flakes'},
  'fix': {glyph: '▲', tone: 'good', one: 'fix', many: 'fixes'},
  'other': {glyph: '↔\ufe0e', tone: 'quiet', one: 'other change', many: 'other changes'},
};

const PROBLEMS = Object.keys(STATUS_LOOKS).slice(Object.keys(STATUS_LOOKS).indexOf('warn'));

// The statuses that occur in `counts`, from the best to the worst.
const statusesIn = (counts) => Object.keys(STATUS_LOOKS).filter((status) => counts[status]);

const problemCount = (counts) => sum(PROBLEMS.map((status) => counts[status] || 0));

const countedStatus = (counts, status) => `${formatCount(counts[status])} ${status}`;

// Of a run, or of a tally. Flakes and unexpected ones are tests, and the rest are results.
function changeCount({changes, flakes = changes.flake, unexpected}, change) {
  return {...changes, flake: flakes, unexpected}[change] || 0;
}

// The summary's `flakes` leaves out a test that was flaky only in the run before.
function runTally({summary, table}, run) {
  return {...summary.runs[run], flakes: table.flakyTests(0, table.names.length, run)};
}

const glyph = (look) => el(`span.glyph.${look.tone}`, {'aria-hidden': 'true'}, look.glyph);

function mark(look, text) {
  return el(`span.mark.${look.tone}`, {}, glyph(look), el('span.words', {}, text));
}

const statusMark = (status, text = status) => mark(STATUS_LOOKS[status], text);

function changeBadges(tally, {counted = true} = {}) {
  return Object.entries(CHANGE_LOOKS).map(([change, look]) => {
    const count = changeCount(tally, change);
    const title = counted ? plural(count, look.one, look.many) : look.one;
    return count > 0 && el('span.badge', {title}, mark(look, title));
  });
}

// "pass → fail", or the status alone where the run before had the same.
function transition(table, row, run) {
  const now = table.status(row, run);
  const before = run > 0 && !table.sideBySide ? table.status(row, run - 1) : now;
  return el('span.transition', {},
    before !== now && el('span.before', {}, `${before} → `), statusMark(now));
}

const hatchOf = (status) => `url(#hatch-${status})`;

function hatchDefinitions() {
  const patterns = Object.entries(STATUS_LOOKS).map(([status, {tone, hatch}]) =>
    svg('pattern',
      {id: `hatch-${status}`, class: tone, width: 6, height: 6, patternUnits: 'userSpaceOnUse'},
      svg('rect', {width: 6, height: 6}), svg('path', {d: hatch})));
  return svg('svg', {'class': 'hatches', 'aria-hidden': 'true'}, svg('defs', {}, patterns));
}
