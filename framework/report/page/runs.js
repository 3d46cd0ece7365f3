// The verdict and the list of runs, which need only the summary.

const RUNS_IN_VIEW = 2;

function verdictBanner({good, text}) {
  const look = STATUS_LOOKS[good ? 'pass' : 'fail'];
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

function runLine(run, index) {
  const counts = statusesIn(run.counts).map((status) =>
    el('a', {href: treeHref({run: index + 1, status})},
      statusMark(status, countedStatus(run.counts, status))));
  return el('li.run', {},
    el('div', {},
      el('strong.run-name', {}, run.name),
      !run.finished && el('span.badge', {}, mark(STATUS_LOOKS.warn, 'unfinished')),
      el('div.aside', {title: run.tool}, joinFacts(run.start && formatDate(run.start),
        run.seconds && formatSeconds(run.seconds)))),
    el('div', {},
      el('div.device', {}, run.device || 'Unknown device'),
      el('div.aside', {},
        joinFacts(run.platform, run.driver && `driver ${run.driver}`,
          run.tool === 'Piglit' && 'run by Piglit'))),
    el('div', {}, statusBar(run.counts), el('div.counts', {}, counts)));
}

// The run in question comes first, then the one that it is compared with.
function runList(runs, current) {
  const lines = runs.map(runLine).reverse();
  const inView = lines.splice(runs.length - 1 - current, RUNS_IN_VIEW);
  return el('section.card', {'id': 'runs', 'aria-label': 'Runs'},
    el('ul', {}, inView),
    lines.length > 0 && el('details', {},
      el('summary', {}, plural(lines.length, 'other run')), el('ul', {}, lines)));
}

function runPicker(runs) {
  const change = (event) => go({run: event.target.value, in: undefined});
  const options = runs.map((run, index) => el('option', {value: index + 1}, run.name));
  return el('label', {}, el('span.aside', {}, 'Run '), el('select', {change}, options.reverse()));
}
