// How a function and its error look, and the overview's card of them.

const STANDING_LOOKS = {
  wrong: {glyph: '✕', tone: 'bad'},
  drifting: {glyph: '↗\ufe0e', tone: 'wary'},
};

const DRIFTS_IN_THE_OVERVIEW = 5;

function standingBadge(standing) {
  const look = STANDING_LOOKS[standing];
  return Boolean(look) && el('span.badge', {title: standing}, mark(look, standing));
}

const functionName = (name, type) =>
  [el('span.function-name', {}, name), ' ', el('span.groups', {}, type)];

// The share of the limit that the error takes. One that rounding alone fills is no cause for alarm.
function errorBar({errors, limit, rounding}, run) {
  if (limit === null) return null;
  const bar = el(rounding ? 'span.error-bar.rounding' : 'span.error-bar');
  bar.style.setProperty('--share', errors[run] > 0 ? Math.min(errors[run] / limit, 1) : 0);
  return bar;
}

// `standing` is the function's where the output stands for it.
function errorGauge(accuracy, output, run, standing = output.standing(run)) {
  if (standing === 'absent') return el('span.gauge.aside', {}, '–');
  const look = STANDING_LOOKS[standing];
  return el(look ? `span.gauge.${look.tone}` : 'span.gauge', {},
    el('span.error', {}, Boolean(look) && glyph(look), accuracy.errorText(output, run)),
    errorBar(output, run));
}

// "1.2 → 1.9", or the error alone where it is not drifting.
function errorChange(accuracy, output, run) {
  const since = output.grew_since[run];
  const look = STANDING_LOOKS[output.standing(run)];
  const now = `${accuracy.errorText(output, run)} ${unitText(output)}`;
  return el('span.transition', {},
    since !== undefined && el('span.before', {}, `${accuracy.errorText(output, since)} → `),
    look ? mark(look, now) : now);
}

function driftLine(accuracy, measured, run) {
  const output = measured.mostUrgentIn(run);
  const href = hrefWith({...NO_FILTER, view: 'accuracy', ...openingFunction(measured)});
  return el('li', {}, el('a.finding', {href},
    el('span.what', {}, functionName(measured.name, output.type), ' ',
      el('span.aside', {}, limitText(output))),
    errorChange(accuracy, output, run)));
}

function driftCard({accuracy}, run) {
  const drifting = accuracy.withStanding(run, 'drifting');
  const href = hrefWith({...NO_FILTER, ...NO_TEST, view: 'accuracy', standing: 'drifting'});
  const shown = drifting.slice(0, DRIFTS_IN_THE_OVERVIEW);
  return findingsCard('drift', STANDING_LOOKS.drifting, 'Drifting accuracy', drifting.length, href,
    () => [
      el('ul', {}, shown.map((measured) => driftLine(accuracy, measured, run))),
      drifting.length > shown.length &&
        el('a.more', {href}, `Show all ${plural(drifting.length, 'function')}`),
    ]);
}
