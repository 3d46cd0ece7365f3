// The axes of the plot of error against input. Places on them are percentages.

// The least distances between labels.
const LABEL_GAP = {x: 12, y: 11};
// Where a limit and an error are further apart than this, a linear scale would flatten one.
const WIDEST_LINEAR_RATIO = 16;

// Of `candidates`, which are in the order of their use, those that find room.
function spacedOut(candidates, gap) {
  const kept = [];
  for (const tick of candidates) {
    if (kept.every(({at}) => Math.abs(at - tick.at) >= gap)) kept.push(tick);
  }
  return kept;
}

const superscript = (number) =>
  String(number).replace(/./g, (digit) => '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'['-0123456789'.indexOf(digit)]);

function powerText(exponent, negative) {
  if (exponent === -Infinity) return '0';
  if (exponent === Infinity) return negative ? '−∞' : '∞';
  const size = exponent >= -1 && exponent <= 4 ? 2 ** exponent : `2${superscript(exponent)}`;
  return `${negative ? '−' : ''}${size}`;
}

// The bands in which any run had an input, all of one width. `inner` and `outer` are the exponents
// of a band's ends.
function inputAxis(exponents, series) {
  const ends = [-Infinity, ...exponents, Infinity];
  const aSign = exponents.length + 1;
  const bands = Array.from({length: 2 * aSign}, (_, index) => {
    const negative = index < aSign;
    const step = negative ? aSign - 1 - index : index - aSign;
    return {index, negative, inner: ends[step], outer: ends[step + 1]};
  }).filter(({index}) => series.some((one) => one.bands[index] >= 0));
  const width = 100 / bands.length;
  const ticks = bands.map(({negative, inner}, i) => ({
    at: (negative ? i + 1 : i) * width,
    text: powerText(inner, negative),
    rank: inner === -Infinity ? -1 : Math.abs(inner),
  }));
  return {bands, width, ticks: spacedOut(ticks.sort((a, b) => a.rank - b.rank), LABEL_GAP.x)};
}

function bandText({negative, inner, outer}) {
  return (negative ? [outer, inner] : [inner, outer])
    .map((exponent) => powerText(exponent, negative)).join(' to ');
}

function roundErrors(top, logarithmic) {
  const decade = Math.floor(Math.log10(top));
  if (logarithmic) return Array.from({length: decade + 7}, (_, i) => 10 ** (decade - i));
  const step = [0.2, 0.5, 1, 2].map((one) => one * 10 ** decade).find((one) => top / one <= 5);
  return Array.from({length: Math.floor(top / step)}, (_, i) => (i + 1) * step);
}

// Wrong results can be off by 1e40 ULP, and the errors within the limit must still be seen.
function scaleOverLimit(limit, top) {
  return (error) => error <= limit ? error / limit :
    1 + 2 * Math.log(error / limit) / Math.log(top / limit);
}

function errorScale(limit, low, top) {
  if (top <= low * WIDEST_LINEAR_RATIO) return {scaled: (error) => error, remark: ''};
  if (low === limit) {
    return {scaled: scaleOverLimit(limit, top), remark: ', on a logarithmic scale over the limit'};
  }
  return {scaled: (error) => Math.log1p(4 * error / low), remark: ', on a logarithmic scale'};
}

// From the top down. An error without a size has a level of its own, above all others.
function errorAxis(accuracy, limit, errors) {
  const sized = errors.filter((error) => error < accuracy.unbounded);
  const peak = Math.max(...sized, 0);
  const marks = [peak, limit === null ? Math.min(peak, 1) : limit].filter((one) => one > 0);
  const [low, top] = marks.length > 0 ? [Math.min(...marks), Math.max(...marks)] : [1, 1];
  const {scaled, remark} = errorScale(limit, low, top);
  const hasUnbounded = sized.length < errors.length;
  const height = hasUnbounded ? 80 : 94;
  const place = (error) =>
    error >= accuracy.unbounded ? 2 : 100 - height * scaled(error) / scaled(top);
  const values = [limit, 0, hasUnbounded ? accuracy.unbounded : null,
    ...roundErrors(top, Boolean(remark))];
  const ticks = values.filter((value) => value !== null)
    .map((value) => ({at: place(value), text: accuracy.format(value)}));
  return {place, remark, ticks: spacedOut(ticks, LABEL_GAP.y)};
}
