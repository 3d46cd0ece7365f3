// The worst error in each band of inputs, as a line of steps for each run.

// Those of further runs are grey.
const COLOURED_SERIES = 4;

// Runs with the same errors share a series. The run shown comes first, then the one that it has
// drifted from, then the newest. Where no error is above zero, the bands are those of other runs.
function seriesOf(output, shown, measurements) {
  const bandsOf = (run) => measurements[run].bands;
  const runs = [shown, output.grew_since[shown], ...[...measurements.keys()].reverse()]
    .filter((run) => measurements[run]);
  const inputs = runs.map(bandsOf).find((bands) => bands.length > 0) || [];
  const exact = inputs.map((error) => Math.min(error, 0));
  return [...groupRows(new Set(runs), (run) => bandsOf(run).join()).values()].map((own, index) => ({
    runs: own,
    bands: bandsOf(own[0]).length > 0 ? bandsOf(own[0]) : exact,
    look: index < COLOURED_SERIES ? `series-${index}` : 'series-other',
  }));
}

// A band without an input breaks the line. A `filled` path also goes down to zero at each break.
function stepPath(errors, x, y, filled) {
  const has = (i) => i >= 0 && i < x.bands.length && errors[x.bands[i].index] >= 0;
  return x.bands.map(({index}, i) => {
    if (!has(i)) return '';
    const level = y.place(errors[index]);
    const move = has(i - 1) ? '' : `M${i * x.width} ${filled ? 100 : level}`;
    return `${move}V${level}H${(i + 1) * x.width}${filled && !has(i + 1) ? 'V100' : ''}`;
  }).join('');
}

function seriesName(runs, own) {
  const {name} = runs[own[0]];
  return own.length === 1 ? name : `${name} and ${formatCount(own.length - 1)} alike`;
}

function bandTips({summary, accuracy}, series, x) {
  return x.bands.map((band, i) => {
    const lines = series.slice(0, COLOURED_SERIES)
      .map(({runs, bands}) => [seriesName(summary.runs, runs), bands[band.index]])
      .filter(([, error]) => error >= 0)
      .map(([name, error]) => `${name}: ${accuracy.format(error)}`);
    return svg('rect', {class: 'band', x: `${i * x.width}%`, width: `${x.width}%`, height: '100%'},
      svg('title', {}, [bandText(band), ...lines].join('\n')));
  });
}

function errorLegend(runs, series, output) {
  const others = series.slice(COLOURED_SERIES).flatMap((one) => one.runs);
  const namesOf = (own) => own.map((run) => runs[run].name).join(', ');
  const item = (look, text, title) => el('li', {title},
    svg('svg', {'width': 22, 'height': 8, 'aria-hidden': 'true'},
      svg('path', {class: look, d: 'M0 4H22'})), text);
  return el('ul.legend', {},
    series.slice(0, COLOURED_SERIES).map((one) =>
      item(one.look, seriesName(runs, one.runs), namesOf(one.runs))),
    others.length > 0 && item('series-other', plural(others.length, 'other run'), namesOf(others)),
    output.limit !== null && item('limit-line', limitText(output)));
}

// The lines are stretched to the plot's size, and the labels are not.
function errorChart(report, {limit}, series, x, y) {
  const lines = svg('svg', {viewBox: '0 0 100 100', preserveAspectRatio: 'none'},
    svg('path', {class: 'area', d: stepPath(series[0].bands, x, y, true)}),
    y.ticks.map(({at}) => svg('path', {class: 'grid', d: `M0 ${at}H100`})),
    x.ticks.map(({at}) => svg('path', {class: 'grid', d: `M${at} 0V100`})),
    limit !== null && svg('path', {class: 'limit-line', d: `M0 ${y.place(limit)}H100`}),
    series.map(({look, bands}) => svg('path', {class: look, d: stepPath(bands, x, y)})).reverse());
  return svg('svg', {'class': 'error-chart', 'role': 'img', 'aria-label': 'Error against input'},
    lines,
    y.ticks.map(({at, text}) => svg('text', {class: 'y', x: -6, y: `${at}%`}, text)),
    x.ticks.map(({at, text}) => svg('text', {class: 'x', x: `${at}%`, y: '100%', dy: 17}, text)),
    bandTips(report, series, x));
}

function errorPlot(report, output, run, measurements) {
  const series = seriesOf(output, run, measurements);
  const x = inputAxis(report.accuracy.bandExponents, series);
  if (x.bands.length === 0) return el('p.aside', {}, 'No finite input has an error in any run.');
  const y = errorAxis(report.accuracy, output.limit, series.flatMap(({bands}) => bands));
  return el('figure.error-plot', {},
    el('figcaption.aside', {}, `Worst error (${unitText(output)}) by the first operand`, y.remark),
    errorChart(report, output, series, x, y),
    errorLegend(report.summary.runs, series, output));
}
