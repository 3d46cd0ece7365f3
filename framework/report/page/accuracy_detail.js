// The accuracy of one output, in the pane of a function or of a subtest.

function worstInputTable({input, exact, rounded, actual}) {
  const rows = [['Worst input', input], ['Exact', exact], ['Rounded', rounded], ['Actual', actual]];
  return Boolean(exact) && el('div.wide.worst-input', {tabindex: 0}, el('table', {},
    rows.map(([title, value]) =>
      Boolean(value) && el('tr', {}, el('th', {scope: 'row'}, title), el('td', {}, value)))));
}

function accuracyBox({summary, accuracy}, output, run, {inputs, wrong}) {
  const {tone} = STANDING_LOOKS[output.standing(run)] || {tone: 'quiet'};
  const since = output.grew_since[run];
  const results = plural(inputs, 'result');
  return el(`div.outcome.${tone}`, {},
    el('div.outcome-line', {}, errorChange(accuracy, output, run),
      el('span.aside', {}, joinFacts(limitText(output), `in ${summary.runs[run].name}`))),
    el('p', {},
      wrong > 0 ? `Wrong in ${formatCount(wrong)} of ${results}.` : `Right in ${results}.`,
      since !== undefined && ` The error has grown since ${summary.runs[since].name}.`));
}

async function accuracyPart(report, output, run) {
  const measurements = await output.measurements();
  const title = el('span', {}, `Accuracy of ${output.owner.name} `,
    el('span.aside', {}, joinFacts(signatureText(output), output.argument)));
  return part('measured', title,
    accuracyBox(report, output, run, measurements[run]),
    errorPlot(report, output, run, measurements),
    worstInputTable(measurements[run]));
}

function accuracyParts(report, row, run) {
  const outputs = report.accuracy ? report.accuracy.outputsOf(row) : [];
  return Promise.all(
    outputs.filter((output) => output.has(run)).map((output) => accuracyPart(report, output, run)));
}

function functionHistory({summary, accuracy}, measured, shown) {
  return runTabs(summary.runs, shown, (run) => ({
    changes: openingFunction(measured, run),
    title: measured.standing(run),
    content: errorGauge(accuracy, measured.worstIn(run), run, measured.standing(run)),
  }));
}

function subtestLink(table, {row}, run) {
  return el('a.finding.source', {href: hrefWith(opening(table, row, run))},
    el('span.what', {},
      testName(table.names[table.testRow(row)]), el('span.subtest', {}, table.names[row])),
    transition(table, row, run));
}

// The output that gives the function its standing, and the worst if that is another.
async function functionBody(report, measured, run) {
  const history = functionHistory(report, measured, run);
  if (measured.standing(run) === 'absent') {
    return [history, notice(`It was not measured in ${report.summary.runs[run].name}.`)];
  }
  const outputs = [...new Set([measured.mostUrgentIn(run), measured.worstIn(run)])];
  return [history, await Promise.all(outputs.map(async (output) =>
    [await accuracyPart(report, output, run), subtestLink(report.table, output, run)]))];
}

// What the pane shows of the function that the state names.
async function functionDetail(report, state, run) {
  const measured = report.accuracy && report.accuracy.find(state.function, state.type);
  if (!measured) return notFound('function');
  return {
    heading: el('h2', {}, functionName(measured.name, measured.type)),
    body: await functionBody(report, measured, run),
  };
}
