// Finds the rows that pass a filter.

const isFiltering = (filter) => Object.keys(NO_FILTER).some((key) => filter[key] !== undefined);

const searchWords = ({q = ''}) => q.toLowerCase().split(/\s+/).filter(Boolean);

// A bit for each of `all` that is among `wanted`.
const maskOf = (all, wanted) => sum(all.map((name, i) => wanted.includes(name) ? 1 << i : 0));

// Whether a row passes the filters other than the search. Without any, every leaf does.
function resultFilter(table, run, filter) {
  const {status, change, flags, cause} = table.columns[run];
  const wantedCause = filter.cause === undefined ? null : table.texts.indexOf(filter.cause);
  const [anyStatus, anyChange, anyCause] = [!filter.status, !filter.change, wantedCause === null];
  if (anyStatus && anyChange && anyCause) return (row) => table.endOf(row) === row + 1;

  const statusMask = maskOf(table.statuses, listIn(filter.status));
  const changes = listIn(filter.change);
  const changeMask = maskOf(table.changes, changes);
  const flagMask = sum(Object.entries(FLAG).map(([name, bit]) => changes.includes(name) ? bit : 0));
  return (row) =>
    (anyStatus || flags[row] & FLAG.counts && statusMask & 1 << status[row]) &&
    (anyChange || changeMask & 1 << change[row] || flagMask & flags[row]) &&
    (anyCause || cause[row] === wantedCause);
}

// Whether "test@subtest" has a word that the test's name lacks. Joining the two would cost a
// string for each row.
function subtestHas(test, subtest, word) {
  for (let at = word.indexOf('@'); at >= 0; at = word.indexOf('@', at + 1)) {
    if (test.endsWith(word.slice(0, at)) && subtest.startsWith(word.slice(at + 1))) return true;
  }
  return subtest.includes(word);
}

// The rows, in order. `filter` has the keys of NO_FILTER.
function selectRows(table, run, filter) {
  const passes = resultFilter(table, run, filter);
  const words = searchWords(filter);
  const names = words.length > 0 ? table.lowerCaseNames : table.names;
  const rows = new Uint32Array(names.length);
  let count = 0;
  for (let test = 0; test < table.testCount; test++) {
    const first = table.firstRow[test];
    const missing = words.filter((word) => !names[first].includes(word));
    if (missing.length === 0 && passes(first)) rows[count++] = first;
    for (let row = first + 1; row < table.firstRow[test + 1]; row++) {
      if (passes(row) && missing.every((word) => subtestHas(names[first], names[row], word))) {
        rows[count++] = row;
      }
    }
  }
  return rows.subarray(0, count);
}

// A Map from each key to its rows, in the order in which the keys first appear.
function groupRows(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) {
    const key = keyOf(row);
    if (groups.has(key)) groups.get(key).push(row);
    else groups.set(key, [row]);
  }
  return groups;
}
