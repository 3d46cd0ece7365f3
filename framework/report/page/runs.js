// The verdict and the list of runs, which need only the summary.

const RUNS_IN_VIEW = 2;

function verdictBanner({good, text}, look = STATUS_LOOKS[good ? 'pass' : 'fail']) {
  return el(`div.verdict.${look.tone}`, {}, glyph(look), el('h1', {}, text));
}

// A status with a single result among thousands still gets a sliver.
function statusBar(counts) {
  const total = sum(Object.values(counts));
  const shares = statusesIn(counts)
    .map((status) => [status, Math.max(counts[status] / total, 0.015)]);
  const scale = 100 / sum(shares.map(([, share]) => share));
  let left = 0;
  const blocks = shares.map(([status, share]) => {
    const x = `${left}%`;
    left += share * scale;
    return svg('rect', {x, width: `${share * scale}%`, height: '100%', fill: hatchOf(status)});
  });
  return svg('svg', {'class': 'status-bar', 'aria-hidden': 'true'}, blocks);
}

const joinFacts = (...facts) => facts.filter(Boolean).join(' · ');

function statusCounts(counts, hrefOf) {
  return el('div', {}, statusBar(counts), el('div.counts', {}, statusesIn(counts).map((status) =>
    el('a', {href: hrefOf(status)}, statusMark(status, countedStatus(counts, status))))));
}

const deviceLines = ({device, platform, driver, tool}) => [
  el('div.device', {}, device || 'Unknown device'),
  el('div.aside', {},
    joinFacts(platform, driver && `driver ${driver}`, tool === 'Piglit' && 'run by Piglit')),
];

function runLine(run, index) {
  return el('li.run', {},
    el('div', {},
      el('span', {}, el('strong.run-name', {}, run.name), revisionTag(run)),
      !run.finished && el('span.badge', {}, mark(STATUS_LOOKS.warn, 'unfinished')),
      el('div.aside', {title: run.tool}, joinFacts(run.start && formatDate(run.start),
        run.seconds && formatSeconds(run.seconds)))),
    el('div', {}, deviceLines(run)),
    statusCounts(run.counts, (status) => treeHref({run: index + 1, status})));
}

// The run in question comes first, then the one that it is compared with.
function runList({runs, driver}, current) {
  const lines = runs.map(runLine).reverse();
  const inView = lines.splice(runs.length - 1 - current, RUNS_IN_VIEW);
  return el('section.card', {'id': 'runs', 'aria-label': 'Runs'},
    el('ul', {}, inView),
    lines.length > 0 && el('details', {},
      el('summary', {}, plural(lines.length, 'other run')), el('ul', {}, lines)),
    Boolean(driver) && trendFigure(driver));
}

function runPicker({runs, side_by_side: sideBySide}) {
  const change = (event) => go({run: event.target.value, in: undefined});
  const options = runs.map((run, index) => el('option', {value: index + 1}, run.name));
  return el('label', {}, el('span.aside', {}, sideBySide ? 'Driver ' : 'Run '),
    el('select', {change}, sideBySide ? options : options.reverse()));
}
