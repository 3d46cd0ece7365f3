// The parts of a test's detail. Each returns nothing when it has nothing to show.

const part = (name, title, ...content) =>
  el(`section.part.${name}`, {}, el('h3', {}, title), content);

const logText = (text) => el('pre', {tabindex: 0}, text);

// The first line may wrap. Those below keep their columns, since a caret points into them.
function diagnostic(text) {
  const cut = text.indexOf('\n') + 1 || text.length;
  return logText([el('span.wrapped', {}, text.slice(0, cut)), text.slice(cut)]);
}

function foldedPart(name, title, open, ...content) {
  return el(`details.part.${name}`, {open: open && ''}, el('summary', {}, title), content);
}

function logPart(name, title, text, open) {
  return text ? foldedPart(name, title, open, logText(text)) : null;
}

// A page served over plain HTTP has no clipboard, but can leave the text selected.
async function copy(code, button) {
  getSelection().selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch (refusal) {
    button.textContent = document.execCommand('copy') ? 'Copied' : 'Selected';
  }
}

function commandPart(command) {
  if (!command) return null;
  const code = logText(command);
  const button = el('button', {'click': () => copy(code, button), 'aria-live': 'polite'}, 'Copy');
  return part('command', ['Run it again', button], code);
}

function errorsPart(errors) {
  return errors.length > 0 && part('errors', 'Errors', errors.map(diagnostic));
}

function mismatchTable(rows) {
  const titles = ['Element', 'Line', 'Input', 'Expected', 'Actual', 'Remark'];
  const used = titles.map((_, i) => i).filter((i) => rows.some((row) => row[i]));
  return el('div.wide', {tabindex: 0}, el('table', {},
    el('thead', {}, el('tr', {}, used.map((i) => el('th', {scope: 'col'}, titles[i])))),
    el('tbody', {}, rows.map((row) => el('tr', {}, used.map((i) => el('td', {}, row[i] || '')))))));
}

function mismatchPart({message, rows = [], worst, picture}) {
  return part('mismatch', 'Mismatch',
    diagnostic(message),
    picture && pictures(picture),
    rows.length > 0 && mismatchTable(rows),
    worst ? el('p.aside', {}, worst) : null);
}

// The lines that hold a wrong value's expectation are marked.
function listingPart({listing, line = 1, mismatches = []}) {
  if (!listing) return null;
  const wrong = new Set(mismatches.flatMap(({rows = []}) => rows.map((row) => Number(row[1]))));
  const lines = listing.trimEnd().split(/\r?\n/).map((text, i) =>
    el(wrong.has(line + i) ? 'mark' : 'span', {'data-number': line + i}, `${text}\n`));
  return part('listing', 'The test', logText(lines));
}

function buildPart({options, built, log, seconds, route}) {
  const title = joinFacts(built ? 'Build log' : 'Log of the failed build',
    seconds && formatSeconds(seconds));
  return foldedPart('build', title, !built,
    route && route !== 'source' ? el('p.aside', {}, `Route: ${route}`) : null,
    options ? el('p.aside', {}, 'Options: ', el('code', {}, options)) : null,
    log ? logText(log) : el('p.aside', {}, 'The compiler printed nothing.'));
}

function outputParts({out, err, files_before: filesBefore = []}, open) {
  return [
    logPart('out', 'Standard output', out, open),
    logPart('err', 'Standard error', err, open),
    logPart('before', `After ${plural(filesBefore.length, 'other file')} in the same process`,
      filesBefore.join('\n'), false),
  ];
}

function attemptPart(attempt) {
  const title = ['Another attempt: ', statusMark(attempt.status), ' ', attempt.reason];
  return foldedPart('attempt', title, false,
    attempt.explanation ? logText(attempt.explanation) : null, outputParts(attempt, false));
}

function timesLine(ms, {times = {}, builds_remark: builds, returncode}) {
  const phases = ['parse', 'build', 'launch', 'read_back', 'reference'].map((phase) =>
    times[phase] && `${phase.replace('_', '-')} ${formatSeconds(times[phase])}`);
  return el('p.aside', {}, joinFacts(ms && `The file took ${formatMs(ms)}`, ...phases, builds,
    returncode && `return code ${returncode}`));
}
