// The statuses over the runs, as stacked columns. Widths are percentages, so no text is scaled.

const PLOT = {top: 22, height: 130, labels: 26};
const LABELLED_COLUMNS = 6;

// Counted from the newest, which always has one. A phone has room for half as many.
const hasLabel = (index, count, room) => (count - 1 - index) % Math.ceil(count / room) === 0;

function labelClass(index, count) {
  const wide = hasLabel(index, count, LABELLED_COLUMNS) ? 'on-wide' : '';
  return hasLabel(index, count, LABELLED_COLUMNS / 2) ? `on-narrow ${wide}` : wide;
}

// `firstColumn` is the index of the oldest run that the tree has.
function statusColumn({runs, firstColumn}, index, statuses, tallest) {
  const {name, revision, counts} = runs[index];
  const slot = 100 / runs.length;
  const width = runs.length > NIGHTS_WITH_GAPS ? slot : Math.min(slot * 0.7, 18);
  const middle = `${slot * (index + 0.5)}%`;
  const left = `${slot * (index + 0.5) - width / 2}%`;
  const present = statuses.filter((status) => counts[status]);
  let y = PLOT.top + PLOT.height;
  const blocks = present.map((status) => {
    const height = Math.max(counts[status] / tallest * PLOT.height, 2);
    y -= height;
    return svg('rect', {x: left, y, width: `${width}%`, height, fill: hatchOf(status)});
  });
  const words = present.map((status) => countedStatus(counts, status)).join(', ');
  const total = sum(present.map((status) => counts[status]));
  const href = index >= firstColumn &&
    treeHref({run: index - firstColumn + 1, status: present.join() || statuses[0]});
  return svg('a', {href},
    svg('title', {}, `${joinFacts(name, revision)}: ${words || 'none'}`), blocks,
    svg('g', {class: labelClass(index, runs.length)},
      svg('text', {x: middle, y: y - 6, class: 'total'}, formatCount(total)),
      svg('text', {x: middle, y: PLOT.top + PLOT.height + 17}, shortened(name))));
}

// The ends of names tell runs apart more often than their starts.
const shortened = (name) => name.length > 12 ? `…${name.slice(-11)}` : name;

function legend(statuses) {
  return el('ul.legend', {}, statuses.map((status) => el('li', {},
    svg('svg', {'width': 18, 'height': 12, 'aria-hidden': 'true'},
      svg('rect', {width: 18, height: 12, fill: hatchOf(status)})), status)));
}

function statusFigure({timeline: runs, runs: columns}, caption, candidates) {
  const statuses = candidates.filter((status) => runs.some(({counts}) => counts[status]));
  if (statuses.length === 0) return null;
  const totals = runs.map(({counts}) => sum(statuses.map((status) => counts[status] || 0)));
  const span = {runs, firstColumn: runs.length - columns.length};
  const tallest = Math.max(...totals);
  const floor = PLOT.top + PLOT.height;
  return el(runs.length > NIGHTS_WITH_GAPS ? 'figure.dense' : 'figure', {},
    el('figcaption', {}, caption),
    svg('svg', {'class': 'columns-plot', 'height': floor + PLOT.labels, 'aria-label': caption},
      svg('line', {x1: 0, x2: '100%', y1: floor, y2: floor}),
      runs.map((_, index) => statusColumn(span, index, statuses, tallest))),
    legend(statuses));
}

// Among thousands of passes a few failures are too thin to see, so they get a scale of their own.
function statusCard(summary) {
  return card('status-plot', 'Status over the runs', el('div.figures', {},
    statusFigure(summary, 'All results', Object.keys(STATUS_LOOKS)),
    statusFigure(summary, 'Problems only', PROBLEMS)));
}
